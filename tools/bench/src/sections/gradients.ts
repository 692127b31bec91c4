import type { Section } from '../section.js';

export const gradients: Section = {
  summary: "generated derivatives: their cost on a device, and their agreement with TensorFlow.js's",
  async run(settings) {
    // No other section should pay for loading TensorFlow.js.
    const { timeFunctions, timeKernels } = await import('../gradients/timing.js');
    for (const kind of settings.device) {
      await timeFunctions(kind, settings);
      await timeKernels(kind, settings);
    }
  },
};

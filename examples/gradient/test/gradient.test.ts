import { needDevice } from '@lanewise/oracles/testing';
import { expect, test, vi } from 'vitest';
import { STEPS } from '../src/gradient.js';
import { gradientShader, gradientsAt } from '../src/run.js';

function iterate(start: number, rate: number) {
  let x = start;
  for (let step = 0; step < STEPS; step++) x = rate * Math.sin(x);
  return x;
}

test('the tape holds the start and one entry for each step', () => {
  expect(gradientShader()).toContain(`var tape: array<f32, ${STEPS + 1}>`);
});

test('the gradient on a device matches finite differences', async (context) => {
  const device = await needDevice(context, 'lavapipe');
  const points = [0.2, 0.5, 1, 2, -0.7].map((start, i) => ({ start, rate: 0.8 + i / 10 }));
  const gradients = await gradientsAt(device, points);
  const h = 1e-6;
  for (const [i, { start, rate }] of points.entries()) {
    expect(gradients[i].result).toBeCloseTo(iterate(start, rate), 4);
    expect(gradients[i].byStart).toBeCloseTo(
      (iterate(start + h, rate) - iterate(start - h, rate)) / (2 * h),
      3,
    );
    expect(gradients[i].byRate).toBeCloseTo(
      (iterate(start, rate + h) - iterate(start, rate - h)) / (2 * h),
      3,
    );
  }
});

test('the program prints the shader and its results', async (context) => {
  // This also points Vulkan at lavapipe, for the device that the program opens.
  await needDevice(context, 'lavapipe');
  const [log, table] = (['log', 'table'] as const).map((name) =>
    vi.spyOn(console, name).mockImplementation(() => {}),
  );
  const exit = vi.spyOn(process, 'exit').mockImplementation(() => undefined as never);
  await import('../src/main.js');
  expect(log).toHaveBeenCalledWith(gradientShader());
  expect(table.mock.calls[0][0][0].result).toBeCloseTo(iterate(0.25, 0.9), 4);
  expect(exit.mock.calls).toEqual([[0]]);
});

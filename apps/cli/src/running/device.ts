import { openDawn } from '@lanewise/webgpu/runtime';
import { UsageError } from '../exit.js';

async function openDevice(): Promise<GPUDevice> {
  const dawn = await import('webgpu').catch((error: Error) => {
    const reason = error.message.split('\n')[0];
    throw new UsageError(
      `running on a device needs Dawn, which did not load (${reason}). Install it with \`npm install webgpu\`, or give run or verify --device cpu`,
    );
  });
  const device = await openDawn(dawn);
  if (device) return device;
  throw new UsageError(
    'Dawn found no adapter. Install a Vulkan, Metal or Direct3D 12 driver for your GPU, or a software one such as ' +
      "Mesa's lavapipe (conda-forge's mesa-lavapipe, named by VK_ICD_FILENAMES), or give run or verify --device cpu",
  );
}

/** Lends `use` a device with all that the machine's adapter offers. */
export async function withDevice<T>(use: (device: GPUDevice) => Promise<T>): Promise<T> {
  const device = await openDevice();
  try {
    return await use(device);
  } finally {
    device.destroy();
  }
}

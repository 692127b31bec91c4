// One runtime on one device, which runs its network whenever the parent asks. Each runtime keeps global state.
import { isMainThread, type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { serveCompiles, whenSpecialized, wrapDevice } from '@lanewise/compiler';
import { type DeviceKind, withoutSpinning } from '@lanewise/oracles';
import { openUncached } from '../devices.js';
import { timeOnce } from '../timing.js';
import type { Network } from './networks.js';

export interface Setting {
  readonly runtime: 'TensorFlow.js' | 'ONNX Runtime Web';
  readonly network: Network;
  readonly kind: DeviceKind;
  readonly isWrapped: boolean;
}

export interface Inference {
  /** With all the compiling that the run caused. */
  readonly milliseconds: number;
  readonly output: number[];
  readonly variants: number;
  readonly errors: string[];
}

/** Dawn's binding for Node, unlike a browser, takes no view of shared memory, which WebAssembly's is. */
function acceptSharedMemory(device: GPUDevice): void {
  const { queue } = device;
  Object.defineProperty(device, 'queue', { value: queue, configurable: true });
  const write = queue.writeBuffer.bind(queue);
  queue.writeBuffer = (buffer, offset, data, start = 0, count = undefined): undefined => {
    if (data instanceof Uint8Array)
      write(buffer, offset, data.slice(start, count === undefined ? undefined : start + count));
    else write(buffer, offset, data, start, count);
  };
}

async function serve({ runtime, network, kind, isWrapped }: Setting): Promise<void> {
  const device = await openUncached(kind);
  acceptSharedMemory(device);
  const errors: string[] = [];
  let variants = 0;
  device.addEventListener('uncapturederror', ({ error }) => errors.push(error.message));
  if (isWrapped) {
    const specialize = { worker: new Worker(new URL(import.meta.url)), onSwap: () => variants++ };
    wrapDevice(device, { specialize, onError: (error) => errors.push(String(error)) });
  }
  // The runtimes look for a page's WebGPU, and here find only this device.
  const adapter = {
    features: device.features,
    limits: device.limits,
    info: device.adapterInfo,
    requestDevice: async () => device,
  };
  Object.defineProperty(globalThis, 'navigator', { value: { gpu: { requestAdapter: async () => adapter } } });
  const { loadModel } = await (runtime === 'TensorFlow.js' ? import('./tfjs.js') : import('./onnx.js'));
  const model = await loadModel(device, network);
  process.on('message', async (size: number) => {
    let output: number[] = [];
    const infer = async (): Promise<void> => {
      output = [...(await model(size))];
      if (isWrapped) await whenSpecialized(device);
    };
    const milliseconds = await (kind === 'hardware'
      ? timeOnce('wall', infer)
      : timeOnce('cpu', () => withoutSpinning(infer())));
    process.send?.({ milliseconds, output, variants, errors } satisfies Inference);
  });
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}

if (isMainThread) await serve(JSON.parse(process.argv[2]));
else serveCompiles(parentPort as MessagePort);

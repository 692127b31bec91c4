import { openDawn } from '@lanewise/device';
import type {} from 'webgpu';
import { findDriver, MissingOracle, type SoftwareDriver } from './locate.js';

/** `null` validates and runs nothing; `hardware` is the machine's own GPU. */
export type DeviceKind = 'null' | SoftwareDriver | 'hardware';

const devices = new Map<DeviceKind, Promise<GPUDevice>>();
const systemDrivers = process.env.VK_ICD_FILENAMES;
let opening: Promise<unknown> = Promise.resolve();

function selectDriver(kind: DeviceKind): void {
  const manifest = kind === 'lavapipe' || kind === 'swiftshader' ? findDriver(kind) : systemDrivers;
  if (manifest !== undefined) process.env.VK_ICD_FILENAMES = manifest;
  else if (kind === 'null' || kind === 'hardware') delete process.env.VK_ICD_FILENAMES;
  else throw new MissingOracle(kind);
}

async function createDevice(kind: DeviceKind): Promise<GPUDevice> {
  selectDriver(kind);
  // Mesa's device-selection layer complains on every machine without a desktop.
  process.env.NODEVICE_SELECT ??= '1';
  const dawn = await import('webgpu');
  Object.assign(globalThis, dawn.globals);
  const device = await openDawn(dawn, kind === 'hardware' ? undefined : kind === 'null' ? 'null' : 'vulkan');
  if (!device || (kind === 'hardware' && /llvmpipe|swiftshader/i.test(device.adapterInfo.device)))
    throw new MissingOracle(`A ${kind} device`);
  return device;
}

/**
 * This process's Dawn device of a kind, with every feature and the highest limits of its adapter. Rejects with
 * `MissingOracle` when there is none. `GPUBufferUsage` and the other WebGPU globals exist afterwards. It picks a
 * driver through the environment, so it does not work in a worker thread.
 */
export function openDevice(kind: DeviceKind): Promise<GPUDevice> {
  let device = devices.get(kind);
  if (device === undefined) {
    device = openOwnDevice(kind);
    devices.set(kind, device);
  }
  return device;
}

/** As `openDevice`, but a new one, which the caller may wrap or destroy. */
export function openOwnDevice(kind: DeviceKind): Promise<GPUDevice> {
  // One at a time: the Vulkan loader reads the environment while the adapter is being found.
  const device = opening.then(() => createDevice(kind));
  opening = device.catch(() => {});
  return device;
}

/** Dawn frees a device's instance with the object that made it, so those objects are kept. */
const instances: GPU[] = [];

/** A new device that validates and runs nothing, with no optional feature and the default limits. */
export async function openDefaultDevice(): Promise<GPUDevice> {
  const gpu = (await import('webgpu')).create(['backend=null']);
  instances.push(gpu);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new MissingOracle('A null device');
  return adapter.requestDevice();
}

export interface DawnMessage {
  severity: GPUCompilationMessageType;
  message: string;
  line: number;
  column: number;
}

export interface DawnVerdict {
  valid: boolean;
  /** The first error. */
  error: DawnMessage | undefined;
  messages: DawnMessage[];
}

/** Chrome's verdict on a module. Calls may overlap, and a batch under `Promise.all` is the fastest way. */
export async function dawnCheck(code: string): Promise<DawnVerdict> {
  const device = await openDevice('null');
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  const [refusal, info] = await Promise.all([device.popErrorScope(), module.getCompilationInfo()]);
  const messages = info.messages.map(
    ({ type, message, lineNum, linePos }): DawnMessage => ({
      severity: type,
      message,
      line: lineNum,
      column: linePos,
    }),
  );
  if (refusal === null) return { valid: true, error: undefined, messages };
  const error = messages.find(({ severity }) => severity === 'error');
  return {
    valid: false,
    error: error ?? { severity: 'error', message: refusal.message, line: 0, column: 0 },
    messages,
  };
}

/** Why Dawn refuses a module, as `line:column message`, or `undefined` when it accepts it. */
export async function dawnError(code: string): Promise<string | undefined> {
  const { error } = await dawnCheck(code);
  return error && `${error.line}:${error.column} ${error.message}`;
}

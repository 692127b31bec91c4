import { type DeviceKind, openDevice } from './dawn.js';
import { findProgram, MissingOracle, type Program } from './locate.js';

/** The part of vitest's test context that these helpers use. */
export interface Skippable {
  skip(note?: string): never;
}

function skipOrFail(context: Skippable, missing: MissingOracle): never {
  if (process.env.LANEWISE_REQUIRE_ORACLES === '1') throw missing;
  console.warn(`Skipped: ${missing.message}`);
  return context.skip(missing.message);
}

/** A device for a test. Without one the test skips and says so, or fails under `LANEWISE_REQUIRE_ORACLES=1`. */
export async function needDevice(context: Skippable, kind: DeviceKind = 'lavapipe'): Promise<GPUDevice> {
  try {
    return await openDevice(kind);
  } catch (error) {
    if (error instanceof MissingOracle) skipOrFail(context, error);
    throw error;
  }
}

/** The path of an outside program for a test, which skips or fails without it as under `needDevice`. */
export function needProgram(context: Skippable, program: Program): string {
  return findProgram(program) ?? skipOrFail(context, new MissingOracle(program));
}

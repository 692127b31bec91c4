/** Inputs that a real host might give: sizes above zero, arrays that fit them, and a dispatch that the shader expects. */

import type { Incident } from '@lanewise/interpreter';
import { BOOL, type Global, type IrModule, runtimeArrayLayout } from '@lanewise/ir';
import type { Dependence } from './dependence.js';
import type { Character } from './palette.js';
import { operandsOf } from './parts.js';
import type { Input } from './slice.js';

export const SUBGROUP_SIZES: readonly number[] = [32, 4, 8, 16, 64, 128];

const USUAL: Omit<Character, 'dispatch' | 'subgroupSize'> = {
  floats: [0.1, 0.9],
  settings: [4, 4],
  data: [0, 3],
  oddity: 0,
  isCoarse: false,
  hasMildMatrices: true,
  hasNonFinite: false,
  hasTensors: true,
  variesOverrides: false,
  length: 192,
  isRoomy: true,
  texelScale: 1,
};

export interface Scenario extends Partial<Character> {
  /** The workgroups along each axis that the shader uses. */
  readonly workgroups: number;
  /** Whether sizes may be zero. Such a run can show that a fault is avoidable, but not that there is one. */
  readonly mayBeEmpty?: boolean;
  /** Whether floats in bulk data are in the hundreds, which `f16` cannot square. */
  readonly isLarge?: boolean;
}

const LARGE: Partial<Scenario> = { isLarge: true, floatData: [-400, 400] };

/** Each length is a multiple of 48, so that arrays can be read in twos, threes, fours and sixteens. */
export const SCENARIOS: readonly Scenario[] = [
  { workgroups: 2, settings: [64, 64], tensorAxis: 64, data: [0, 40], length: 768 },
  { workgroups: 2, settings: [4, 4], tensorAxis: 4, length: 96 },
  { workgroups: 1, settings: [2, 7], floats: [0.1, 3], data: [0, 1000], length: 240 },
  { workgroups: 2, settings: [20, 70], data: [0, 255], length: 336, hasMildMatrices: false, texelScale: 8 },
  { workgroups: 1, settings: [8, 8], length: 48, ...LARGE },
  { workgroups: 2, settings: [1, 1], data: [1, 1], floats: [0.01, 0.2] },
  { workgroups: 2, settings: [0, 2], data: [0, 1], mayBeEmpty: true },
  { workgroups: 3, settings: [1, 3], unit: 16, floatData: [-1, 1], data: [0, 2 ** 32 - 1], length: 432 },
  { workgroups: 1, settings: [256, 256], floats: [0.5, 1.5], data: [0, 200], length: 1536 },
  { workgroups: 2, settings: [2, 4], floatData: [0, 3], length: 144 },
  { workgroups: 2, settings: [100, 400], floats: [1, 20], data: [0, 40], length: 624, texelScale: 20 },
  { workgroups: 2, settings: [32, 32], length: 384, ...LARGE, floatData: [260, 400] },
  { workgroups: 3, settings: [3, 20], floats: [0.3, 0.6], data: [0, 20], length: 288, texelScale: 20 },
  { workgroups: 2, settings: undefined, floats: undefined, mayBeEmpty: true },
];

export const scenarioOf = (seed: number): Scenario => SCENARIOS[seed % SCENARIOS.length];

/** For `maySteer`. A number that an override has by default sizes things, and its author may allow no other. */
export const keepsDefaults =
  ({ overrides }: IrModule) =>
  ({ kind, name, scalar }: Input): boolean =>
    kind !== 'override' ||
    scalar === BOOL ||
    !overrides.some((each) => each.name === name && each.initializer);

/** A dispatch is widened to run past the end of an array only up to this many invocations. */
const MAX_INVOCATIONS = 8192;

/** Whether what the shader reads and writes, or where, depends on the place of the workgroup along each axis. */
function axesInUse(dependence: Dependence): boolean[] {
  const { inputs } = dependence.of(operandsOf(dependence.sharedAccesses));
  return [0, 1, 2].map((axis) => inputs.some((input) => input.kind === 'workgroup' && input.axis === axis));
}

/** Gives the character of a scenario for one function. */
export function sensibleCharacters(
  dependence: Dependence,
): (scenario: Scenario, subgroupSize: number) => Character {
  const axes = axesInUse(dependence);
  const buffers = (dependence.root.entryPoint?.resources ?? []).filter(({ space }) => space === 'storage');
  const knowsLength = buffers.some((global) => dependence.readsLengthOf(global));
  const hasOnlyFixedSizes = buffers.every(({ type }) => runtimeArrayLayout(type).stride === 0);
  return (scenario, subgroupSize) => {
    const { workgroups, length = USUAL.length } = scenario;
    const dispatch = (size: readonly number[]): number[] => {
      const [x, y, z] = axes.map((isUsed, axis) =>
        isUsed ? Math.min(workgroups, axis === 0 ? Infinity : 2) : 1,
      );
      const room = Math.floor(MAX_INVOCATIONS / (y * z * size[0] * size[1] * size[2]));
      const past = axes[0] && knowsLength ? Math.min(Math.floor(length / size[0]) + 1, room) : 0;
      // A small workgroup is meant to be dispatched many times.
      const least = axes[0] && !hasOnlyFixedSizes ? Math.ceil(16 / (size[0] * size[1] * size[2])) : 0;
      return [Math.max(x, past, least), y, z];
    };
    return { ...USUAL, ...scenario, subgroupSize, dispatch };
  };
}

/** The buffer that an index has overrun only because its length was made up, and the length that would hold the index. */
export function tooShortIn(
  { variable, badIndex }: Incident,
  dependence: Dependence,
): { global: Global; length: number } | undefined {
  const global = variable?.global;
  // Where a kernel asks for the length, an index past it is the kernel's own fault.
  if (global?.space !== 'storage' || !badIndex || dependence.readsLengthOf(global)) return undefined;
  return badIndex.index < badIndex.length ? undefined : { global, length: badIndex.index + 1 };
}

/**
 * A shader that never asks for the length of an array has one in mind all the same. The runs give such an array
 * room to spare, so this works out where a real one would end, when the indices seem to go just past that.
 */
import { type Global, partType, runtimeArrayLayout, type Type } from '@lanewise/ir';
import type { InputMaker, Recipe } from '../inputs/maker.js';
import { lengthName } from '../inputs/names.js';
import { tensorSizeOf } from '../inputs/tensors.js';
import type { Sample } from './judge.js';
import type { Extent } from './watch.js';

/** How many runs are made again with the shorter array. */
const RUNS = 3;

interface Use {
  readonly sample: Sample;
  readonly extent: Extent;
}

/** The runs whose indices start at 1, if none starts at 0, as if the shader counted from 1. */
function countingFromOne(all: readonly Use[]): readonly Use[] {
  // A stencil skips the ends of its output on purpose, and then some other array is wider by one at each end.
  const isInterior = ({ sample, extent }: Use): boolean =>
    [...sample.watched.extents.values()].some(({ low, high }) => low === 0 && high === extent.high + 1);
  const uses = all.filter(({ extent }) => extent.low === 1);
  const isShifted =
    all.every(({ extent }) => extent.low >= 1) &&
    2 * uses.length > all.length &&
    uses.some(({ extent }) => extent.first === 1 && extent.hasThird) &&
    !uses.every(isInterior);
  return isShifted ? uses : [];
}

/** The runs that index exactly one past the end of the tensor that the uniforms describe, if no run goes further. */
function pastTensor(maker: InputMaker, global: Global, uses: readonly Use[]): readonly Use[] {
  const array: Type =
    global.type.kind === 'struct' ? partType(global.type, global.type.count - 1) : global.type;
  const element = partType(array, 0);
  const sizeIn = ({ sample }: Use): number =>
    tensorSizeOf(global, maker.fn.entryPoint?.resources ?? [], sample.inputs.inputNamed) ?? -1;
  // A shape may count scalars, or the vectors that hold them.
  for (const scale of new Set([1, element.kind === 'vector' ? element.count : 1])) {
    const whole = uses.filter((use) => sizeIn(use) % scale === 0);
    const past = whole.filter((use) => use.extent.high >= sizeIn(use) / scale);
    if (past.length >= RUNS && past.every((use) => use.extent.high === sizeIn(use) / scale)) return past;
  }
  return [];
}

/** Recipes for runs in which such arrays have the length that the shader seems to expect. */
export function fittedRecipes(maker: InputMaker, samples: readonly Sample[]): Recipe[] {
  const arrays = (maker.fn.entryPoint?.resources ?? []).filter(
    (global) => runtimeArrayLayout(global.type).stride > 0 && !maker.dependence.readsLengthOf(global),
  );
  return arrays.flatMap((global) => {
    const uses = samples.flatMap((sample) => {
      const extent = sample.watched.extents.get(global);
      return extent && sample.watched.observation.finished ? [{ sample, extent }] : [];
    });
    const isSensible = ({ sample }: Use): boolean => !sample.scenario.mayBeEmpty;
    const shifted = countingFromOne(uses).filter(isSensible);
    const suspects = shifted.length >= RUNS ? shifted : pastTensor(maker, global, uses.filter(isSensible));
    const byScenario = new Map(
      suspects.filter(({ extent }) => extent.high < Infinity).map((use) => [use.sample.scenario, use]),
    );
    return [...byScenario.values()]
      .sort((a, b) => a.sample.watched.observation.steps - b.sample.watched.observation.steps)
      .slice(0, RUNS + 1)
      .map(({ sample: { recipe }, extent }) => ({
        ...recipe,
        values: { ...recipe.values, [lengthName(global.name)]: extent.high },
      }));
  });
}

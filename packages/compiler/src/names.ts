/** Looks up what an option names, and says what there is if the shader lacks it. */
import type { IrFunction, IrModule } from '@lanewise/ir';
import { OptionError } from './errors.js';

export function unknownName(
  what: string,
  name: string,
  known: readonly { readonly name: string }[],
): OptionError {
  const others = known.length === 0 ? '' : `; it has ${known.map((each) => each.name).join(', ')}`;
  return new OptionError(`the shader has no ${what} '${name}'${others}`);
}

export function findNamed<Item extends { readonly name: string }>(
  what: string,
  name: string,
  known: readonly Item[],
): Item {
  const item = known.find((each) => each.name === name);
  if (item) return item;
  throw unknownName(what, name, known);
}

/** The entry point with this name, or with no name all of them. */
export const chosenEntryPoints = ({ entryPoints }: IrModule, name: string | undefined): IrFunction[] =>
  name === undefined ? entryPoints : [findNamed('entry point', name, entryPoints)];

import type { BufferValues, JobOutput, PlainValue } from '@lanewise/verify';

/** What the buffers and textures hold after a run, by binding name. `Values` may say what their types are. */
export interface Results<Values = Record<string, PlainValue>> {
  /** A struct is an object of members, an array a list, and a texture a list of its texels. */
  readonly values: Values;
  /** All the scalars of each in a typed array, with no padding. */
  readonly arrays: { readonly [Name in keyof Values]: BufferValues };
}

export function resultsOf<Values>(outputs: readonly JobOutput[]): Results<Values> {
  const values = {};
  for (const { name, value } of outputs) {
    // Most tests look at one binding, and a large one is slow to turn into objects.
    let known: PlainValue | undefined;
    const get = (): PlainValue => {
      known ??= value();
      return known;
    };
    Object.defineProperty(values, name, { enumerable: true, get });
  }
  return {
    values,
    arrays: Object.fromEntries(outputs.map((output) => [output.name, output.values])),
  } as Results<Values>;
}

/** A copy of a WebGPU descriptor. WebGPU reads inherited members and getters too, so `members` are looked up by name. */
export function copyDictionary<Dictionary extends object>(
  dictionary: Dictionary,
  members: readonly string[],
): Dictionary {
  const copy = { ...dictionary };
  for (const name of members) {
    const value: unknown = Reflect.get(dictionary, name);
    if (value !== undefined) Reflect.set(copy, name, value);
  }
  return copy;
}

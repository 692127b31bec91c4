/** `name`, or the first of `name_1`, `name_2`… that is free. */
export function claimName(taken: Map<string, number>, name: string): string {
  let unique = name;
  while (taken.has(unique)) {
    const uses = (taken.get(name) as number) + 1;
    taken.set(name, uses);
    unique = `${name}_${uses}`;
  }
  taken.set(unique, 0);
  return unique;
}

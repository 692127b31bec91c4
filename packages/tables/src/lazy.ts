/**
 * A constant that is built when it is first asked for, so that loading a package costs little.
 * `build` must be pure and its result never changed, so that no caller can tell who asked first.
 */
export function lazy<T extends object>(build: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= build());
}

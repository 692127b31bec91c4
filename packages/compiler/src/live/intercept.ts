type Method = (...args: never[]) => unknown;

/** Calls `after` with the result and the arguments of each call of a method of `target` that returns. */
export function intercept<Name extends string, Target extends Record<Name, Method>>(
  target: Target,
  name: Name,
  after: (result: ReturnType<Target[Name]>, ...args: Parameters<Target[Name]>) => void,
): void {
  const method = target[name];
  target[name] = ((...args: Parameters<Target[Name]>) => {
    const result = method.apply(target, args) as ReturnType<Target[Name]>;
    after(result, ...args);
    return result;
  }) as Method as Target[Name];
}

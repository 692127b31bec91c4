/** How a host names what it gives a shader. */
import { type Global, type IrFunction, type IrModule, isResource, overridesByKey } from '@lanewise/ir';

interface Slot {
  readonly group?: number | undefined;
  readonly binding?: number | undefined;
}

export const slotText = ({ group, binding }: Slot): string => `@group(${group}) @binding(${binding})`;

/** The item that has the group and binding of `slot`. */
export const atSlot = <T extends Slot>(items: readonly T[], slot: Slot): T | undefined =>
  items.find(({ group, binding }) => group === slot.group && binding === slot.binding);

/** The variables that the host supplies to a function. */
export const resourcesOf = (module: IrModule, fn: IrFunction): readonly Global[] =>
  fn.entryPoint?.resources ?? module.globals.filter(isResource);

export type Constants = Readonly<Record<string, number>>;

/** Override values for `from`, as `to` takes them. An `@id` that both have outranks a name. */
export function translateConstants(
  from: IrModule,
  to: IrModule,
  constants: Constants,
): Record<string, number> {
  const [sources, targets] = [overridesByKey(from), overridesByKey(to)];
  return Object.fromEntries(
    Object.entries(constants).flatMap(([key, value]) => {
      const { id, name = key } = sources.get(key) ?? {};
      const target = (id === undefined ? undefined : targets.get(String(id))) ?? targets.get(name);
      return target ? [[target.name, value]] : [];
    }),
  );
}

/** Override values under the overrides' names, where they were given by `@id`. */
export function constantsByName(module: IrModule, constants: Constants = {}): Record<string, number> {
  const overrides = overridesByKey(module);
  return Object.fromEntries(
    Object.entries(constants).map(([key, value]) => [overrides.get(key)?.name ?? key, value]),
  );
}

/** Override values under the keys that WebGPU takes. */
export function deviceConstants(module: IrModule, constants: Constants): Record<string, number> {
  const overrides = overridesByKey(module);
  return Object.fromEntries(
    Object.entries(constants).map(([key, value]) => [overrides.get(key)?.id ?? key, value]),
  );
}

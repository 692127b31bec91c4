import { derivesPointer, outline, rootOf } from '@lanewise/analysis';
import { Builder, type Global, type IrFunction, NONE, Op, type PointerType, pointerType } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { appendAt } from '@lanewise/tables';
import { callsIn } from '../calls/call-sites.js';
import { addGlobalsUsed } from '../calls/dead-declarations.js';
import { VariableRoom } from '../edit/variable-room.js';

/** A larger variable gains nothing from being local, and would use up the room for others. */
export const MAX_LOCALIZED_BYTES = 2048;

export const localize = definePass({
  name: 'localize',
  summary: "Turn each private variable that only entry points' own bodies use into their local variable.",
  runModule(module, { analyses, settings }) {
    const candidates = module.globals.filter(
      ({ name, space, type }) =>
        space === 'private' && !settings.keepNames.includes(name) && type.size <= MAX_LOCALIZED_BYTES,
    );
    if (candidates.length === 0 || module.isLibrary) return false;
    // A helper would lose the value between its calls, and a parameter's type names its address space.
    const pinned = new Set<Global | undefined>();
    for (const fn of module.functions) {
      if (!fn.entryPoint) addGlobalsUsed(fn, pinned as Set<Global>);
      else
        for (const call of callsIn(fn))
          for (const arg of fn.args(call)) pinned.add(fn.globalOf(rootOf(fn, arg)));
    }
    const { entryPoints } = module;
    const room = new VariableRoom();
    const users = usersOfGlobals(entryPoints);
    const moved = new Set(
      candidates.filter(
        (global) => !pinned.has(global) && room.take(users.get(global) ?? [], global.type.size),
      ),
    );
    if (moved.size === 0) return false;
    module.globals = module.globals.filter((global) => !moved.has(global));
    for (const fn of entryPoints) declareLocally(fn, moved, analyses.get(outline, fn).order);
    return entryPoints;
  },
});

function usersOfGlobals(functions: readonly IrFunction[]): Map<Global, IrFunction[]> {
  const users = new Map<Global, IrFunction[]>();
  for (const fn of functions) {
    for (const value of fn.valuesOf(Op.Global)) appendAt(users, fn.globalOf(value) as Global, fn);
  }
  return users;
}

function declareLocally(fn: IrFunction, globals: ReadonlySet<Global>, order: readonly number[]): void {
  const builder = new Builder(fn).before(fn.first(fn.entry));
  for (const value of fn.valuesOf(Op.Global)) {
    const global = fn.globalOf(value) as Global;
    if (!globals.has(global)) continue;
    fn.replace(
      value,
      builder.variable(global.name, global.type, global.initializer ? fn.pipeline(global.initializer) : NONE),
    );
  }
  for (const block of order) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const type = fn.type(inst);
      if (type.kind !== 'pointer' || type.space !== 'private' || !derivesPointer(fn.op(inst))) continue;
      if ((fn.type(fn.arg(inst, 0)) as PointerType).space === 'function')
        fn.setType(inst, pointerType('function', type.element));
    }
  }
}

import { BOOL, Builder, type Global, VOID } from '@lanewise/ir';
import { type Binding, Handle, Instance } from './body.js';
import type { Declarations } from './declarations.js';
import { Kind } from './shape.js';

const keyOf = (binding: Binding): string =>
  typeof binding === 'number'
    ? `${binding}`
    : binding instanceof Handle
      ? `${binding.image?.key}+${binding.sampler?.key}`
      : `@${binding.key}`;

/** The instances of a module's functions, and what has to pass between callers and callees. */
export class CallGraph {
  /** In order of discovery. The reader works through this list while it grows. */
  readonly instances: Instance[] = [];
  readonly #known = new Map<string, Instance>();
  #killed: Global | undefined;

  constructor(readonly declarations: Declarations) {}

  add(id: number, bindings: readonly Binding[], name?: string): Instance {
    const { declarations } = this;
    const { binary } = declarations;
    const at = binary.definition(id);
    binary.functionEnd(at);
    const result = declarations.shape(binary.word(at, 1));
    if (result.kind !== Kind.Void && !result.type.constructible)
      binary.inexpressible(
        'a result that is a pointer, an image or a sampler',
        'inline the function, as spirv-opt -O does',
        at,
      );
    const instance = new Instance(
      at,
      name ?? (binary.name(binary.notes(id)) || 'function'),
      result.type,
      bindings,
    );
    this.instances.push(instance);
    return instance;
  }

  instantiate(id: number, bindings: readonly Binding[]): Instance {
    let key = `${id}`;
    for (const binding of bindings) key += `,${keyOf(binding)}`;
    const instance = this.#known.get(key) ?? this.add(id, bindings);
    this.#known.set(key, instance);
    return instance;
  }

  /** The instances with callees first. */
  sorted(entries: readonly Instance[]): Instance[] {
    if (this.instances.length === entries.length) return this.instances;
    const done = new Set<Instance>();
    const nextCall = new Map<Instance, number>();
    const stack = entries.toReversed();
    while (stack.length > 0) {
      const instance = stack[stack.length - 1];
      const index = nextCall.get(instance) ?? 0;
      nextCall.set(instance, index + 1);
      const callee = instance.calls[index]?.callee;
      if (!callee) done.add(stack.pop() as Instance);
      else if (!nextCall.has(callee)) stack.push(callee);
      else if (!done.has(callee))
        this.declarations.binary.invalid(`'${callee.fn.name}' is recursive`, callee.at);
    }
    return [...done];
  }

  /** Passes inputs down to the callees that read them, and passes a kill up. Its callees must be done. */
  connect(instance: Instance): void {
    const { fn, kills } = instance;
    if (kills.length + instance.calls.length === 0) return;
    const builder = new Builder(fn);
    if (!instance.entryAt) {
      for (const exit of kills)
        builder.before(exit).store(fn.global(this.#killedFlag()), builder.constant(BOOL, 1));
    }
    // Backwards, so that splitting a block moves each instruction once.
    for (const { inst, callee } of instance.calls.toReversed()) {
      this.declarations.spend(callee.inputs.size);
      if (callee.inputs.size > 0)
        fn.setArgs(inst, [
          ...fn.args(inst),
          ...[...callee.inputs.keys()].map((input) => instance.input(input)),
        ]);
      instance.discards ||= callee.discards;
      if (callee.kills.length === 0) continue;
      const block = fn.blockOf(inst);
      const rest = fn.splitBefore(fn.next(inst));
      const leave = fn.addBlock();
      builder.appendTo(block).branch(builder.load(fn.global(this.#killedFlag())), leave, rest, rest);
      kills.push(builder.appendTo(leave).return());
    }
  }

  /** Gives the returns that leave a killed invocation a value, once the function's result type is settled. */
  finishKills({ fn, kills }: Instance): void {
    if (fn.returnType === VOID || kills.length === 0) return;
    const zero = fn.constant(this.declarations.zero(fn.returnType));
    for (const exit of kills) fn.setArgs(exit, [zero]);
  }

  #killedFlag(): Global {
    if (!this.#killed) {
      this.#killed = {
        name: 'killed',
        space: 'private',
        access: 'read_write',
        type: BOOL,
        group: undefined,
        binding: undefined,
        initializer: undefined,
      };
      this.declarations.module.globals.push(this.#killed);
    }
    return this.#killed;
  }
}

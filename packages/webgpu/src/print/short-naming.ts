import type { IrFunction, IrModule, StructType } from '@lanewise/ir';
import { wordKind } from '@lanewise/wgsl';
import type { Interface } from './interface.js';
import { type Naming, ScopedNaming } from './naming.js';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();

/** The `index`th identifier, shortest first. */
function shortName(index: number, letters: string): string {
  const more = `${letters}0123456789_`;
  let name = letters[index % letters.length];
  for (let rest = Math.floor(index / letters.length); rest > 0; rest = Math.floor((rest - 1) / more.length)) {
    name += more[(rest - 1) % more.length];
  }
  return name;
}

/** The letters of module-scope names. A vertex module and a fragment module share none, so that they can be joined. */
function moduleLetters({ entryPoints }: IrModule): string {
  const letters = [...UPPER, ...[...LOWER].reverse()];
  const [stage, other] = new Set(entryPoints.map((fn) => fn.entryPoint?.stage));
  if (other !== undefined || stage === 'compute') return letters.join('');
  return letters.filter((_, index) => index % 2 === Number(stage === 'vertex')).join('');
}

/** Something that may get a module-scope name: a declaration, or the text of a type or constant. */
interface Candidate {
  uses: number;
  abbreviates: { readonly kind: 'alias' | 'const'; readonly text: string } | undefined;
  readonly users: Set<IrFunction | undefined>;
  name: string | undefined;
}

/**
 * Gives the shortest names to what is mentioned most. The module is printed twice: once to count, and after
 * `settle` for real. Each function's locals start again from `a`, which makes functions look alike to gzip.
 */
export class ShortNaming extends ScopedNaming implements Naming {
  readonly #candidates = new Map<object | string, Candidate>();
  readonly #memberUses = new Map<StructType, number[]>();
  readonly #namesByFunction = new Map<IrFunction | undefined, Set<string>>();
  #isSettled = false;
  /** For each local in scope, the index of the last short name that was given by then. */
  readonly #localIndices: number[] = [];
  readonly #letters: string;
  /** A library must add no names of its own. */
  readonly #mayAbbreviate: boolean;

  constructor(kept: Interface, module: IrModule) {
    super(kept);
    this.#letters = moduleLetters(module);
    this.#mayAbbreviate = !module.isLibrary;
  }

  /** The aliases and constants that the output must declare. */
  get abbreviations(): { readonly kind: 'alias' | 'const'; readonly name: string; readonly text: string }[] {
    return [...this.#candidates.values()].flatMap(({ name, abbreviates }) =>
      name && abbreviates ? [{ name, ...abbreviates }] : [],
    );
  }

  moduleName(declaration: object): string {
    return this.assigned.get(declaration) ?? this.#mention(declaration, undefined) ?? 'a';
  }

  abbreviation(kind: 'alias' | 'const', text: string): string | undefined {
    return this.#mayAbbreviate && text.length > 2 ? this.#mention(text, { kind, text }) : undefined;
  }

  #mention(key: object | string, abbreviates: Candidate['abbreviates']): string | undefined {
    let candidate = this.#candidates.get(key);
    if (this.#isSettled) return candidate?.name;
    if (!candidate) {
      candidate = { uses: 0, abbreviates, users: new Set(), name: undefined };
      this.#candidates.set(key, candidate);
    }
    candidate.uses++;
    candidate.users.add(this.fn);
    return undefined;
  }

  override memberName(struct: StructType, index: number): string {
    if (this.#isSettled) return super.memberName(struct, index);
    if (!this.#memberUses.has(struct)) this.#memberUses.set(struct, new Array<number>(struct.count).fill(0));
    (this.#memberUses.get(struct) as number[])[index]++;
    return 'a';
  }

  protected override nameMembers(struct: StructType): string[] {
    if (struct.predeclared || this.kept.structs.has(struct)) return super.nameMembers(struct);
    // In order, a struct's members read the same in every module. Only a long struct is worth sorting.
    const uses = this.#memberUses.get(struct) ?? [];
    const order = struct.members.map((_, index) => index);
    const favoured = new Set([...order].sort((a, b) => uses[b] - uses[a]).slice(0, 52));
    order.sort((a, b) => Number(favoured.has(b)) - Number(favoured.has(a)));
    const names: string[] = [];
    let next = 0;
    for (const index of order) {
      do names[index] = shortName(next++, LOWER + UPPER);
      while (wordKind(names[index]) === 'reserved');
    }
    return names;
  }

  /** Ends the counting and names everything at module scope. */
  settle(): void {
    this.#isSettled = true;
    let next = 0;
    for (const candidate of [...this.#candidates.values()].sort((a, b) => b.uses - a.uses)) {
      let name = shortName(next, this.#letters);
      while (!this.#isFree(name)) name = shortName(++next, this.#letters);
      if (candidate.abbreviates?.kind === 'const')
        candidate.abbreviates = { kind: 'const', text: this.#withAlias(candidate.abbreviates.text) };
      const { abbreviates, uses, users } = candidate;
      if (abbreviates) {
        const declaration = `${abbreviates.kind} ${name}=${abbreviates.text};`;
        if (uses * (abbreviates.text.length - name.length) <= declaration.length + uses / 2) continue;
      }
      next++;
      candidate.name = name;
      for (const fn of users) {
        if (!this.#namesByFunction.get(fn)?.add(name)) this.#namesByFunction.set(fn, new Set([name]));
      }
    }
  }

  /** A constructor call with the alias of its type. Each use of a constant counts for its type too, which is settled first. */
  #withAlias(text: string): string {
    return text.replace(/^\w+(?=\()/, (type) => this.#candidates.get(type)?.name ?? type);
  }

  #isFree(name: string): boolean {
    return !this.taken.get(name) && !wordKind(name) && !this.kept.inputs.has(name);
  }

  /** A local may shadow a module-scope name that its function never mentions. */
  declareLocal(): string {
    const mentioned = this.#namesByFunction.get(this.fn);
    let index = (this.#localIndices.at(-1) ?? -1) + 1;
    while (!this.#isFree(shortName(index, LOWER + UPPER)) || mentioned?.has(shortName(index, LOWER + UPPER)))
      index++;
    this.#localIndices.push(index);
    return this.holdLocal(shortName(index, LOWER + UPPER));
  }

  override declareInput(name: string): string {
    const declared = super.declareInput(name);
    if (this.#localIndices.length < this.openScope())
      this.#localIndices.push(this.#localIndices.at(-1) ?? -1);
    return declared;
  }

  override closeScope(mark: number): void {
    super.closeScope(mark);
    this.#localIndices.length = mark;
  }
}

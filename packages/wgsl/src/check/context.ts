import { type Constant, type Datum, Flag, type Type } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { type Fix, quote, type Report } from '../report.js';
import type { Expr, FunctionDeclaration, Name, Place, Span, Variable } from '../syntax/ast.js';
import type { Program, SyntaxTree } from '../syntax/tree.js';
import { Semantics } from './semantics.js';

/** The `diagnostic` filter on each rule, as `Flag` bits. */
export interface Filters {
  readonly derivative: Flag;
  readonly subgroup: Flag;
  readonly unreachable: Flag;
}

/** What is worked out once about an array or a struct. */
export interface CompositeFacts {
  readonly depth: number;
  readonly scalars: number;
  readonly hasAtomic: boolean;
  readonly hasBool: boolean;
  readonly hasRuntimeArray: boolean;
  /** The address spaces that it is known to suit. */
  readonly suits: (string | undefined)[];
  zero: Datum | undefined;
  memberIndex: Map<string, number> | undefined;
}

/** The declarations in a loop's body that a `continue` can jump over. */
export interface Bypass {
  readonly variables: ReadonlyMap<Name, Variable>;
  readonly by: Span;
}

/** A pointer into a module-scope variable, given to a function that goes on to use it. */
export interface PointerArgument {
  readonly argument: Expr;
  readonly callee: FunctionDeclaration;
  readonly isWritten: boolean;
}

/** The state of the checker for one module. */
export class Context extends Semantics {
  readonly report: Report;
  readonly hasF16: boolean;
  /** The last conversion of each literal. */
  readonly convertedLiterals: (Constant | undefined)[];
  readonly facts = new Map<Type, CompositeFacts>();
  readonly pointerArguments: PointerArgument[] = [];
  /** The bytes that the views of a buffer parameter reach, and the view that reaches furthest. */
  readonly viewedBytes = new Map<Variable, { bytes: number; at: Place }>();

  /** One list of argument types for each short arity, reused by every operator and call. */
  readonly typeLists: Type[][] = [[], [], [], [], []];

  /** The function being checked. */
  fn: FunctionDeclaration | undefined = undefined;
  filters: Filters = { derivative: Flag.None, subgroup: Flag.None, unreachable: Flag.FilterWarning };
  /** For each enclosing `continuing` block, the names that it may not use. */
  readonly bypasses: Bypass[] = [];
  /** The last `&` or `*` that `&&` or `||` skipped. Dawn refuses one where a constant is needed, though not a variable. */
  skippedPointer: Expr | undefined = undefined;
  unknownNames = 0;
  #constantWork = 0;
  #callGraphSteps = 0;
  #stamp = 0;

  constructor(report: Report, tree: SyntaxTree, program: Program) {
    super(tree, program);
    this.report = report;
    this.hasF16 = program.enables.has('f16');
    this.convertedLiterals = new Array(tree.literals.length);
  }

  /** A value for `Declaration.visit` that no declaration has yet. */
  newStamp(): number {
    return ++this.#stamp;
  }

  requireExtension(extension: string, at: Place, subject: string = this.report.quote(at)): void {
    const { enables } = this.program;
    if (enables.has(extension)) return;
    if (extension === 'subgroups' && enables.has('subgroup_size_control')) return;
    if (this.tree.mayLackDirectives) return;
    this.report.abandonIfReported(extension, at);
    const remedy = this.#enabling(extension);
    this.report.fail('missing-extension', at, `${subject} needs the ${quote(extension)} extension`, remedy);
  }

  #enabling(extension: string): Fix {
    const [{ file, items }] = this.tree.modules;
    const start = items.find(({ kind }) => kind !== 'import')?.start ?? file.start;
    const message = `add 'enable ${extension};' at the top of the shader`;
    return { message, replace: { start, end: start }, by: `enable ${extension};\n` };
  }

  /** Accounts for walks of the call graph, which many entry points or pointers can each repeat. */
  spendOnCalls(steps: number, at: Place): void {
    this.#callGraphSteps += steps;
    if (this.#callGraphSteps > LIMITS.callGraphSteps)
      this.report.stop(
        'limit-exceeded',
        at,
        `the shader's calls are too many to follow: over ${LIMITS.callGraphSteps} steps`,
      );
  }

  /** Accounts for constants that are larger than the text that asks for them. */
  spendOnConstants(scalars: number, at: Place): void {
    this.#constantWork += scalars;
    if (this.#constantWork > LIMITS.constantWork)
      this.report.stop(
        'limit-exceeded',
        at,
        `the shader's constants are too large: over ${LIMITS.constantWork} scalars in all`,
      );
  }
}

import {
  CompileError,
  type Diagnostic,
  type IrFunction,
  type IrModule,
  Op,
  type SourceLocation,
  U32,
  type Value,
} from '@lanewise/ir';
import {
  analyzeWgsl,
  DeclarationKind,
  type FunctionDeclaration,
  lowerModule,
  type Semantics,
  type Statement,
  StatementKind,
  type Variable,
  type WgslSource,
} from '@lanewise/wgsl';
import { headOf, type Moment, type Scope, scopesOf } from './syntax.js';

/** A place between statements. An instruction that does nothing marks it in the IR, for a probe to watch. */
export interface Point {
  readonly statement: Statement;
  readonly moment: Moment;
  readonly declaration: FunctionDeclaration;
  readonly fn: IrFunction;
  readonly inst: Value;
  readonly scope: Scope;
  /** Whether a statement that does something starts here. */
  readonly startsWork: boolean;
}

const isWork = (statement: Statement): boolean =>
  statement.kind === StatementKind.Declare
    ? statement.variable.kind !== DeclarationKind.Const
    : statement.kind !== StatementKind.Block && statement.kind !== StatementKind.ConstAssert;

/** A WGSL shader with every function lowered, and with what ties its IR back to its statements and names. */
export class Program {
  readonly module: IrModule;
  readonly semantics: Semantics;
  /** The shader's warnings. */
  readonly diagnostics: readonly Diagnostic[];
  readonly points: Point[] = [];
  readonly #marks = new Map<IrFunction, Map<Value, Point>>();

  /** Throws a `CompileError` for an invalid shader. */
  constructor(source: WgslSource) {
    const { ok, diagnostics, semantics } = analyzeWgsl(source);
    if (!ok || !semantics) throw new CompileError(diagnostics);
    this.semantics = semantics;
    this.diagnostics = diagnostics;
    const declarations = new Map(
      semantics.functions.map((each) => [each.linkedName, { declaration: each, scopes: scopesOf(each) }]),
    );
    this.module = lowerModule(semantics, 'all', (builder, statement, moment) => {
      const { fn } = builder;
      const known = declarations.get(fn.name);
      if (!known) return;
      ({ start: builder.spanStart, end: builder.spanEnd } = headOf(semantics, statement));
      const inst = builder.unary(Op.Copy, U32, builder.constant(U32, 0));
      const scope = known.scopes.get(statement)?.[moment];
      const startsWork = moment === 'before' && isWork(statement);
      const point = { statement, moment, declaration: known.declaration, fn, inst, scope, startsWork };
      this.points.push(point);
      this.#marks.set(fn, (this.#marks.get(fn) ?? new Map()).set(inst, point));
    });
  }

  /** The point that an instruction marks, if it marks one. */
  pointAt(fn: IrFunction, inst: Value): Point | undefined {
    return this.#marks.get(fn)?.get(inst);
  }

  locationOf({ fn, inst }: Pick<Point, 'fn' | 'inst'>): SourceLocation {
    return this.module.sources.locate(fn.spanStart(inst), fn.spanEnd(inst));
  }

  /** What a name means at a point. Where files each declare one, that of the point's own file comes first. */
  lookUp({ scope, declaration }: Pick<Point, 'scope' | 'declaration'>, name: string): Variable | undefined {
    for (let at = scope; at; at = at.outer) if (at.variable.name.text === name) return at.variable;
    const { sources } = this.module;
    const found = this.semantics.program.declarations.filter(
      (each): each is Variable => each.name.text === name && 'initializer' in each,
    );
    return found.find(({ start }) => sources.fileAt(start) === sources.fileAt(declaration.start)) ?? found[0];
  }
}

/** Works out where to watch a shader: for its print comments, for a line, or for a name. */
import { type Diagnostic, holdsType, type Span, type Type } from '@lanewise/ir';
import {
  DeclarationKind,
  type Expr,
  ExprKind,
  type Semantics,
  type Statement,
  StatementKind,
  type Variable,
} from '@lanewise/wgsl';
import { type Path, parsePath, rootNameOf } from './paths.js';
import type { Point, Program } from './program.js';
import { anchorOf, headOf, holds, spanOf } from './syntax.js';
import { DebugError } from './values.js';

export interface Watch {
  readonly point: Point;
  /** Where its entries say that they come from. */
  readonly span: Span;
  /** What to show at the point. Without these, it shows all that the statement after the point reads and writes. */
  readonly paths?: readonly Path[];
}

const PRINT = /^\/[/*]\s*lanewise:\s*print\b(.*?)(?:\*\/)?$/s;

const pathAt = (program: Program, point: Point, text: string): Path =>
  parsePath(text, (name) => program.lookUp(point, name));

function printWatch(program: Program, comment: Span, list: string): Watch {
  const owner = program.semantics.functions.find(({ body }) => holds(body, comment));
  if (!owner) throw new DebugError('it must be inside a function');
  const [statement, moment] = anchorOf(owner.body, comment);
  const point = program.points.find((each) => each.statement === statement && each.moment === moment);
  if (!point) throw new DebugError('control never reaches it');
  return {
    point,
    span: comment,
    paths: list.trim() === '' ? [] : list.split(',').map((text) => pathAt(program, point, text.trim())),
  };
}

/** A watch for each `// lanewise: print a, b`, and a warning for each that cannot have one. */
export function printWatches(program: Program): { watches: Watch[]; diagnostics: Diagnostic[] } {
  const { tree } = program.semantics;
  const watches: Watch[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const file of tree.modules.filter(({ file }) => file.text.includes('lanewise:'))) {
    for (const leaf of tree.leaves(file)) {
      const list =
        leaf.kind === 'comment' ? PRINT.exec(tree.sources.slice(leaf.start, leaf.end))?.[1] : undefined;
      if (list === undefined || file.inactive.some((span) => holds(span, leaf))) continue;
      // Linking leaves out the functions of another file that the shader does not use.
      const item = file.items.find((each) => holds(each, leaf))?.declaration;
      if (item?.kind === DeclarationKind.Function && !program.semantics.functions.includes(item)) continue;
      try {
        watches.push(printWatch(program, leaf, list));
      } catch (error) {
        if (!(error instanceof DebugError)) throw error;
        const message = `this comment prints nothing: ${error.message}`;
        diagnostics.push({
          severity: 'warning',
          code: 'print-comment',
          message,
          ...tree.sources.locate(leaf.start, leaf.end),
          notes: [],
        });
      }
    }
  }
  return { watches, diagnostics };
}

const statementWatch = ({ semantics }: Program, point: Point): Watch => ({
  point,
  span: headOf(semantics, point.statement),
});

/** A line with no file is one of the shader's own. */
export function isOnLine(program: Program, point: Point, line: number, file?: string): boolean {
  const { sources } = program.module;
  const { start, end } = headOf(program.semantics, point.statement);
  const [first, last] = [sources.locate(start), sources.locate(end)];
  const own = sources.locate(program.semantics.tree.modules[0].file.end).file;
  const isInFile =
    file === undefined
      ? first.file === own
      : first.file === undefined || `/${first.file}`.endsWith(`/${file.replace(/^\.?\//, '')}`);
  return isInFile && first.line <= line && line <= last.line;
}

function* expressionsIn(semantics: Semantics, span: Span): Generator<Expr> {
  for (let expr = 1 as Expr; expr < semantics.syntax.count; expr++)
    if (holds(span, spanOf(semantics, expr))) yield expr;
}

/** The variables, constants and parameters that some text names, each once. */
export function mentionsIn(semantics: Semantics, span: Span): Variable[] {
  const targets = [...expressionsIn(semantics, span)].map((expr) => semantics.targetOf(expr));
  return [...new Set(targets)].filter(
    (target): target is Variable => target !== undefined && 'initializer' in target,
  );
}

/** The spans of the expressions that take the address of a variable with this name, or that name one at all. */
function usesOf(semantics: Semantics, name: string): { lent: Span[]; named: Span[] } {
  const [lent, named]: Span[][] = [[], []];
  for (const expr of expressionsIn(semantics, { start: 0, end: Infinity })) {
    const kind = semantics.syntax.kindOf(expr);
    if (kind === ExprKind.Identifier && semantics.targetOf(expr)?.name.text === name)
      named.push(spanOf(semantics, expr));
    const isLent =
      semantics.kindOf(expr) === ExprKind.AddressOf && semantics.declarationOf(semantics.leftOf(expr));
    if (isLent && semantics.rootOf(semantics.leftOf(expr)).name.text === name)
      lent.push(spanOf(semantics, expr));
  }
  return { lent, named };
}

const hasArray = (type: Type): boolean =>
  type.kind !== 'pointer' && holdsType(type, ({ kind }) => kind === 'array');

function nameWatches(program: Program, text: string): Watch[] {
  const { semantics, points } = program;
  const name = rootNameOf(text);
  const { lent, named } = usesOf(semantics, name);
  const sets = (statement: Statement): boolean =>
    (statement.kind === StatementKind.Declare && statement.variable.name.text === name) ||
    ('target' in statement && semantics.rootOf(statement.target).name.text === name) ||
    (!('behaviors' in statement) && lent.some((span) => holds(statement, span)));
  const changes = points.filter(({ statement, moment, declaration }) =>
    moment === 'after'
      ? sets(statement)
      : statement === declaration.body && declaration.parameters.some((each) => each.name.text === name),
  );
  const reads = points.filter(
    ({ startsWork, statement }) =>
      startsWork && named.some((span) => holds(headOf(semantics, statement), span)),
  );
  let fault = new DebugError(`the shader has no variable '${name}' that a function uses`);
  const watches = (changes.length > 0 ? changes : reads).flatMap((point): Watch[] => {
    try {
      const path = pathAt(program, point, text);
      const { statement } = point;
      const before = points.find((each) => each.statement === statement && each.startsWork);
      const variable = program.lookUp(point, name) as Variable;
      // One element of an array is all that a statement changes, and its own values say which.
      const isElement =
        path.isWhole &&
        hasArray(variable.type) &&
        !('variable' in statement && statement.variable === variable);
      return [
        isElement && before
          ? statementWatch(program, before)
          : { ...statementWatch(program, point), paths: [path] },
      ];
    } catch (error) {
      if (!(error instanceof DebugError)) throw error;
      fault = error;
      return [];
    }
  });
  if (watches.length === 0) throw fault;
  return watches;
}

/** The watches for `12`, `util.wgsl:12` or a path. Throws a `DebugError` if there are none. */
export function traceWatches(program: Program, subject: string | number): Watch[] {
  const [, file, line] = /^(?:(.+):)?(\d+)$/.exec(String(subject)) ?? [];
  if (line === undefined) return nameWatches(program, String(subject));
  const points = program.points.filter(
    (point) => point.startsWork && isOnLine(program, point, Number(line), file),
  );
  if (points.length === 0) throw new DebugError(`line ${subject} has no statement to trace`);
  return points.map((point) => statementWatch(program, point));
}

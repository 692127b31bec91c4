import { quote } from '../report.js';
import { type Declaration, DeclarationKind, type Expr } from '../syntax/ast.js';
import type { Context } from './context.js';

const SHOWN_STEPS = 8;

interface Frame {
  readonly declaration: Declaration;
  readonly mentions: readonly Expr[];
  next: number;
}

/** The module's declarations, each after all that it mentions. A cycle is an error. */
export function dependencyOrder(c: Context): Declaration[] {
  const open = c.newStamp();
  const done = c.newStamp();
  const order: Declaration[] = [];
  const path: Frame[] = [];
  const enter = (declaration: Declaration): void => {
    declaration.visit = open;
    path.push({ declaration, mentions: declaration.mentions, next: 0 });
  };
  for (const root of c.program.declarations) {
    if (root.visit !== done) enter(root);
    while (path.length > 0) {
      const frame = path[path.length - 1];
      if (frame.next === frame.mentions.length) {
        frame.declaration.visit = done;
        order.push(frame.declaration);
        path.pop();
        continue;
      }
      const target = c.nameOf(frame.mentions[frame.next++]).global;
      if (target?.visit === open)
        reportCycle(c, path.slice(path.findIndex((step) => step.declaration === target)));
      else if (target && target.visit !== done) enter(target);
    }
  }
  return order;
}

function reportCycle(c: Context, cycle: readonly Frame[]): void {
  const first = cycle[0].declaration;
  const name = quote(first.name.text);
  const isRecursion = cycle.every(({ declaration }) => declaration.kind === DeclarationKind.Function);
  const notes = cycle.slice(0, SHOWN_STEPS).map(({ declaration, mentions, next }) => ({
    at: mentions[next - 1],
    message: `${quote(declaration.name.text)} uses ${quote(c.nameOf(mentions[next - 1]).text)} here`,
  }));
  const message = isRecursion
    ? `${name} calls itself, and WGSL has no recursion`
    : `${name} depends on itself`;
  c.report.add('cyclic-declaration', 'error', first, message, notes);
}

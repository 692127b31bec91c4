import { allLocals, DeclarationKind, type Expr, ExprKind, type Variable } from '@lanewise/wgsl';
import { distinct } from './distinct.js';
import type { DivergentValue, EntryPointSummary, Insights } from './insights.js';
import { declarationsIn } from './mentions.js';
import type { Hint } from './results.js';
import { Cursor, type Unit } from './unit.js';
import type { View } from './workspace.js';

const MOST_LISTED = 5;

/** The slow analyses' answer for one file, put in terms of its text. */
export class Divergences {
  /** `units` are the shaders that were analysed. */
  constructor(
    readonly view: View,
    readonly file: string,
    readonly units: readonly Unit[],
    readonly insights: Insights,
  ) {}

  /** Why an expression's value differs between invocations, if it does. */
  ofExpression(cursor: Cursor, expr: Expr): string | undefined {
    const { unit, semantics } = cursor;
    const { start, end } = semantics.syntax.spanOf(expr);
    const { file, line, column, length } = unit.tree.sources.locate(start, end);
    const value = this.insights.values.find(
      (each) => each.line === line && each.column === column && each.length === length && each.file === file,
    );
    if (value) return this.#explain(value);
    const local = semantics.syntax.kindOf(expr) === ExprKind.Identifier && semantics.syntax.localOf(expr);
    return local ? this.ofLocal(cursor, local) : undefined;
  }

  /** Why some value that a local holds differs between invocations, if one does. */
  ofLocal(cursor: Cursor, local: Variable): string | undefined {
    const { unit, semantics, module } = cursor;
    const name = local.name.text;
    const fn = cursor.function;
    const owner = fn?.linkedName;
    const hasNamesake = fn && allLocals(fn).some((other) => other !== local && other.name === local.name);
    const isOwn = (value: DivergentValue): boolean => {
      if (value.name !== name || value.function !== owner) return false;
      if (local.kind === DeclarationKind.Parameter || value.line === 0)
        return local.kind !== DeclarationKind.Let;
      if (!hasNamesake) return true;
      const { file, end } = this.view.placeOf(value);
      const offset = unit.cursorAt(file, end - 1)?.offset;
      return offset !== undefined && new Cursor(unit, semantics, module, offset).lookUp(name) === local;
    };
    const fromStart = local.initializer && this.ofExpression(cursor, local.initializer);
    if (fromStart || local.kind === DeclarationKind.Let) return fromStart || undefined;
    const value = this.insights.values.find(isOwn);
    const lead =
      local.kind === DeclarationKind.Var ? 'A value that it holds differs between invocations:' : undefined;
    return value && this.#explain(value, lead);
  }

  #explain({ reasons }: DivergentValue, lead = 'It differs between invocations:'): string {
    return [lead, ...reasons.map((step) => this.#shortened(this.insights.steps[step]))].join('\n');
  }

  /** Text with places in it, without their folders, or for this file, its name. */
  #shortened(text: string): string {
    const files = this.units.flatMap(({ tree }) => tree.sources.files.flatMap(({ name }) => name ?? []));
    return files.reduce(
      (shorter, file) =>
        shorter.replaceAll(`${file}:`, () =>
          file === this.file ? 'line ' : `${file.replace(/^.*\//, '')}:`,
        ),
      text,
    );
  }

  hints(): Hint[] {
    const hints = this.insights.entryPoints.flatMap((entryPoints, i) =>
      entryPoints.flatMap((entryPoint) => [
        ...this.#branchHints(entryPoint),
        ...this.#registerHints(this.units[i], entryPoint),
      ]),
    );
    return distinct(hints, ({ offset, label }) => `${offset} ${label}`);
  }

  #branchHints({ divergentBranches }: EntryPointSummary): Hint[] {
    return divergentBranches
      .filter(({ file, line }) => file === this.file && line > 0)
      .map((branch) => ({
        kind: 'divergence',
        offset: this.view.placeOf(branch).end,
        label: 'divergent',
        tooltip: branch.reasons.map((step) => this.#shortened(step)).join('\n'),
      }));
  }

  /** At the end of the entry point's signature, and of the line of its peak. */
  #registerHints(unit: Unit, entryPoint: EntryPointSummary): Hint[] {
    const { name, peakPressure: peak, occupancy, liveAtPeak, findings } = entryPoint;
    const hints: Hint[] = [];
    const fn = declarationsIn(unit.tree.modules[0]).find(({ linkedName }) => linkedName === name);
    const head =
      fn?.kind === DeclarationKind.Function && unit.placeOf({ start: fn.body.start, end: fn.body.start + 1 });
    if (head && head.file === this.file) {
      const advice = findings
        .slice(0, MOST_LISTED)
        .map(({ file, line, cause, remedy }) => this.#shortened(`${file}:${line}: ${cause} ${remedy}`));
      const estimate = `An estimate of the 32-bit registers that each invocation holds at once, with ${peak.uniform} more that all share. ${occupancy.waves} waves fit.`;
      const tooltip = [estimate, ...advice].join('\n');
      hints.push({
        kind: 'registers',
        offset: head.end,
        label: `peak: ${peak.divergent} registers`,
        tooltip,
      });
    }
    const lines = unit.tree.sources.named(this.file)?.lines;
    if (lines && peak.file === this.file && peak.line > 0) {
      const held = liveAtPeak.filter(({ divergent }) => divergent).slice(0, MOST_LISTED);
      const offset = lines.lineStart(peak.line) + lines.lineText(peak.line).length;
      const tooltip = [
        'The largest values that are live here:',
        ...held.map((each) => `${each.name}: ${each.registers}`),
      ];
      if (offset !== hints[0]?.offset)
        hints.push({ kind: 'registers', offset, label: `peak of ${name}`, tooltip: tooltip.join('\n') });
    }
    return hints;
  }
}

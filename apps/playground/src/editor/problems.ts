/** Diagnostics in the editor. A uniformity error's notes are drawn as numbered steps, joined by a line. */
import { setDiagnostics } from '@codemirror/lint';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  type LayerMarker,
  layer,
  WidgetType,
} from '@codemirror/view';
import type { Diagnostic, DiagnosticNote } from '@lanewise/compiler';
import type { SourceLocation, TextEdit } from '@lanewise/ir';
import { spanOf } from './lights.js';

export const MAX_PROBLEMS = 100;

export type ChainStep = SourceLocation & { readonly message: string };

const hasPlace = (note: DiagnosticNote): note is ChainStep => note.line !== undefined;

/** The steps from a source of divergence to the operation that forbids it, or none for any other diagnostic. */
export function chainOf(diagnostic: Diagnostic): ChainStep[] {
  const steps = diagnostic.notes.filter(hasPlace);
  return steps.length > 0 && ['non-uniform-call', 'non-uniform-argument'].includes(diagnostic.code)
    ? [...steps, diagnostic]
    : [];
}

class Badge extends WidgetType {
  constructor(
    readonly step: number,
    readonly message: string,
  ) {
    super();
  }

  override eq(other: Badge): boolean {
    return other.step === this.step && other.message === this.message;
  }

  toDOM(): HTMLElement {
    const { step, message } = this;
    return Object.assign(document.createElement('span'), {
      className: 'step',
      textContent: step,
      title: message,
    });
  }
}

const setChain = StateEffect.define<DecorationSet>();

const chain = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (steps, { effects, changes }) =>
    effects.find((effect) => effect.is(setChain))?.value ?? steps.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

class Thread implements LayerMarker {
  constructor(readonly path: string) {}

  eq(other: Thread): boolean {
    return other.path === this.path;
  }

  draw(): HTMLElement {
    const create = (name: string): Element => document.createElementNS('http://www.w3.org/2000/svg', name);
    const holder = Object.assign(document.createElement('div'), { className: 'chain-thread' });
    holder.appendChild(create('svg')).appendChild(create('path')).setAttribute('d', this.path);
    return holder;
  }
}

/** Joins the badges that are on screen and follow one another. */
const threads = layer({
  above: false,
  update: ({ startState, state, viewportChanged }) =>
    viewportChanged || startState.field(chain) !== state.field(chain),
  markers({ contentDOM, scrollDOM }) {
    const centres = new Map<number, DOMPoint>();
    for (const badge of contentDOM.querySelectorAll('.step')) {
      const origin = scrollDOM.getBoundingClientRect();
      const { x, y, width, height } = badge.getBoundingClientRect();
      const [left, top] = [origin.x - scrollDOM.scrollLeft, origin.y - scrollDOM.scrollTop];
      centres.set(Number(badge.textContent), new DOMPoint(x + width / 2 - left, y + height / 2 - top));
    }
    return [...centres].flatMap(([step, from]) => {
      const to = centres.get(step + 1);
      if (!to) return [];
      const isLevel = Math.abs(to.y - from.y) < 4;
      const bend = isLevel ? from.y - 16 : (from.y + to.y) / 2;
      return [new Thread(`M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`)];
    });
  },
});

export const problems: Extension = [chain, threads];

const stepMark = Decoration.mark({ class: 'chain-span' });

export const describeEdit = ({ text, length }: TextEdit): string =>
  text === '' ? 'Remove it' : `${length === 0 ? 'Insert' : 'Change to'} '${text.trim()}'`;

export function applyEdit(view: EditorView, edit: TextEdit): void {
  const span = spanOf(view.state.doc, edit);
  view.dispatch({
    changes: { ...span, insert: edit.text },
    selection: { anchor: span.from + edit.text.length },
  });
  view.focus();
}

/** Underlines each diagnostic, and draws the chain of `chosen`. */
export function showProblems(
  view: EditorView,
  all: readonly Diagnostic[],
  chosen: Diagnostic | undefined,
): void {
  const { doc } = view.state;
  const underlines = all.slice(0, MAX_PROBLEMS).map((diagnostic) => {
    const { severity, message, edit } = diagnostic;
    // The edit's place is only right for the text that was checked.
    const apply = (): void => (edit && view.state.doc === doc ? applyEdit(view, edit) : undefined);
    const actions = edit && [{ name: describeEdit(edit), apply }];
    return { ...spanOf(doc, diagnostic), severity, message, actions };
  });
  const steps = (chosen ? chainOf(chosen) : []).flatMap((step, index) => {
    const { from, to } = spanOf(doc, step);
    return [
      Decoration.widget({ widget: new Badge(index + 1, step.message), side: -1 }).range(from),
      ...(from < to ? [stepMark.range(from, to)] : []),
    ];
  });
  view.dispatch(setDiagnostics(view.state, underlines), {
    effects: setChain.of(Decoration.set(steps, true)),
  });
}

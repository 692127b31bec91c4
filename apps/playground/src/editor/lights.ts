/** Pointing at code in one place, and lighting it in another. */
import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { SourceLocation } from '@lanewise/ir';
import { signal } from '@preact/signals';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Pointing {
  readonly side: 'source' | 'output';
  readonly position: number;
  /** The cursor brings its counterpart into view. A passing mouse does not. */
  readonly isCursor: boolean;
}

export const sourceEditor = signal<EditorView | undefined>(undefined);
export const cursorLine = signal(1);
export const pointing = signal<Pointing | undefined>(undefined);

export function spanOf(
  doc: Text,
  { line, column = 1, length = 0 }: Partial<SourceLocation> & { line: number },
): Span {
  const start = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start.from + column - 1, start.to);
  return { from, to: Math.min(from + length, doc.length) };
}

const setLights = StateEffect.define<DecorationSet>();
const litLine = Decoration.line({ class: 'lit' });
const litSpan = Decoration.mark({ class: 'lit-span' });

export const lights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setLights))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/** Lights the lines that hold `lines`, and exactly the text of `spans`. */
export function light(view: EditorView, lines: readonly number[], spans: readonly Span[] = []): void {
  const { doc } = view.state;
  const ranges = [
    ...[...new Set(lines.map((position) => doc.lineAt(position).from))].map((from) => litLine.range(from)),
    ...spans.filter(({ from, to }) => from < to).map(({ from, to }) => litSpan.range(from, to)),
  ];
  if (ranges.length > 0 || view.state.field(lights).size > 0)
    view.dispatch({ effects: setLights.of(Decoration.set(ranges, true)) });
}

export function scrollTo(view: EditorView, position: number): void {
  view.dispatch({
    effects: EditorView.scrollIntoView(position, { y: 'nearest', yMargin: 80, xMargin: 120 }),
  });
}

/** Shows a place in the source, and with `takesFocus` moves the cursor there. */
export function reveal(place: Partial<SourceLocation>, takesFocus = false): void {
  const view = sourceEditor.peek();
  if (!view || !place.line) return;
  const span = spanOf(view.state.doc, { ...place, line: place.line });
  if (takesFocus) {
    view.dispatch({ selection: { anchor: span.from } });
    view.focus();
  }
  light(view, [span.from], [span]);
  scrollTo(view, span.from);
}

/** Reports where the mouse is, and else where the cursor is. */
export function reportPointing(side: Pointing['side']): Extension {
  return [
    EditorView.domEventHandlers({
      mousemove({ clientX: x, clientY: y, buttons }, view): void {
        const position = view.posAtCoords({ x, y }, false);
        const last = pointing.peek();
        if (buttons === 0 && (last?.side !== side || last.position !== position))
          pointing.value = { side, position, isCursor: false };
      },
      mouseleave(_event, view): void {
        pointing.value = view.hasFocus
          ? { side, position: view.state.selection.main.head, isCursor: false }
          : undefined;
      },
    }),
    EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) pointing.value = { side, position: state.selection.main.head, isCursor: true };
    }),
  ];
}

/** A gutter for what a run found on each line. It takes no room while it is empty, and any edit clears it. */
import { type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, gutter } from '@codemirror/view';
import { useLayoutEffect } from 'preact/hooks';
import { sourceEditor } from './lights.js';

export interface LineNote {
  readonly line: number;
  readonly label: string;
  readonly detail: string;
  readonly tone?: 'error' | 'warning' | undefined;
}

class Marker extends GutterMarker {
  constructor(readonly note: LineNote) {
    super();
  }

  override toDOM(): HTMLElement {
    const { label, detail, tone = '' } = this.note;
    return Object.assign(document.createElement('span'), {
      className: `line-note ${tone}`,
      textContent: label,
      title: detail,
    });
  }
}

const setMarkers = StateEffect.define<RangeSet<Marker>>();

const markers = StateField.define<RangeSet<Marker>>({
  create: () => RangeSet.empty,
  update: (set, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarkers))?.value ?? (docChanged ? RangeSet.empty : set),
});

export const notesGutter: Extension = [markers, gutter({ markers: (view) => view.state.field(markers) })];

/** Of several notes on one line, the first is shown. */
function showNotes(view: EditorView, notes: readonly LineNote[]): void {
  const { doc } = view.state;
  const byLine = new Map(notes.toReversed().map((note) => [note.line, note]));
  const ranges = [...byLine.values()]
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map((note) => new Marker(note).range(doc.line(note.line).from));
  view.dispatch({ effects: setMarkers.of(RangeSet.of(ranges, true)) });
}

/** Keeps the notes of `result` in the gutter while it is current. */
export function useNotes(result: unknown, isCurrent: boolean, notes: () => LineNote[]): void {
  const view = sourceEditor.value;
  useLayoutEffect(() => {
    if (!view || !isCurrent) return undefined;
    showNotes(view, notes());
    return () => showNotes(view, []);
  }, [view, result, isCurrent]);
}

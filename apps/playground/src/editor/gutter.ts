import { type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, gutter } from '@codemirror/view';
import type { LineMark } from '../worker/analysis.js';

export const SYMBOLS = { branch: '◆', loop: '↻' } as const;

/** All that the gutter shows of a line, in words. */
export function describeMark({ uniform, divergent, isPeak, divergence }: LineMark): string {
  const pressure = `${uniform} uniform + ${divergent} divergent registers${isPeak ? ', the peak' : ''}`;
  return divergence
    ? `${pressure}\nDivergent ${divergence.kind}:\n${divergence.reasons.join('\n')}`
    : pressure;
}

class Marker extends GutterMarker {
  constructor(
    readonly mark: LineMark,
    readonly most: number,
  ) {
    super();
  }

  override eq(other: Marker): boolean {
    return other.most === this.most && describeMark(other.mark) === describeMark(this.mark);
  }

  override toDOM(): HTMLElement {
    const { uniform, divergent, isPeak, divergence } = this.mark;
    const span = (className: string, textContent = ''): HTMLElement =>
      Object.assign(document.createElement('span'), { className, textContent });
    const bar = span('pressure-bar');
    bar.style.setProperty('--divergent-share', `${(100 * divergent) / this.most}%`);
    bar.style.setProperty('--total-share', `${(100 * (uniform + divergent)) / this.most}%`);
    const cell = span(isPeak ? 'pressure peak' : 'pressure');
    cell.title = describeMark(this.mark);
    const symbol = span('divergence-mark', divergence && SYMBOLS[divergence.kind]);
    cell.append(span('pressure-count', String(uniform + divergent)), bar, symbol);
    return cell;
  }
}

const setMarkers = StateEffect.define<RangeSet<Marker>>();

const markers = StateField.define<RangeSet<Marker>>({
  create: () => RangeSet.empty,
  update: (set, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarkers))?.value ?? set.map(changes),
});

export const analysisGutter: Extension = [
  markers,
  gutter({ class: 'analysis-gutter', markers: (view) => view.state.field(markers) }),
];

export function showMarks(view: EditorView, marks: readonly LineMark[]): void {
  const { doc } = view.state;
  const most = marks.reduce((most, { uniform, divergent }) => Math.max(most, uniform + divergent), 1);
  const ranges = marks
    .filter(({ line }) => line <= doc.lines)
    .map((mark) => new Marker(mark, most).range(doc.line(mark.line).from));
  view.dispatch({ effects: setMarkers.of(RangeSet.of(ranges)) });
}

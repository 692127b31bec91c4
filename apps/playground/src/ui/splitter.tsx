import type { JSX } from 'preact';
import { clamp } from './format.js';

interface SplitterProps {
  /** The percentage that the first pane takes. */
  readonly share: number;
  onChange(share: number): void;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 };

/** Divides its parent, whether the panes lie side by side or one above the other. */
export function Splitter({ share, onChange }: SplitterProps): JSX.Element {
  const move = (to: number): void => onChange(clamp(to, 12, 88));
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Size of the source pane"
      aria-valuenow={Math.round(share)}
      onKeyDown={({ key }) => move(share + (KEY_STEPS[key] ?? 0))}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget: bar, pointerId, clientX, clientY }) => {
        if (!bar.hasPointerCapture(pointerId) || !bar.parentElement) return;
        const { x, y, width, height } = bar.parentElement.getBoundingClientRect();
        move(100 * (bar.offsetWidth < bar.offsetHeight ? (clientX - x) / width : (clientY - y) / height));
      }}
    />
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from './format.js';
import { useSize } from './use-size.js';

const ROW_HEIGHT = 22;
const SPARE_ROWS = 4;

interface ListProps {
  readonly label: string;
  readonly count: number;
  /** -1 for none. */
  readonly selected: number;
  row(index: number): ComponentChildren;
  onSelect(index: number): void;
}

/** A list box of any length: only the rows on screen exist. */
export function List({ label, count, selected, row, onSelect }: ListProps): JSX.Element {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const { height } = useSize(box);
  const [top, setTop] = useState(0);
  const page = Math.ceil(height / ROW_HEIGHT);
  const first = clamp(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, 0, count);
  const shown = Array.from({ length: Math.min(page + 2 * SPARE_ROWS, count - first) }, (_, at) => first + at);

  useLayoutEffect(() => {
    const element = box.current;
    if (element && selected >= 0 && height > 0)
      element.scrollTop = clamp(
        element.scrollTop,
        (selected + 1) * ROW_HEIGHT - height,
        selected * ROW_HEIGHT,
      );
  }, [selected, height]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    if (!(event.key in steps) || count === 0) return;
    event.preventDefault();
    onSelect(clamp(selected + steps[event.key], 0, count - 1));
  };

  return (
    <div
      ref={box}
      class="list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={shown.includes(selected) ? `${id}-${selected}` : undefined}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${count * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {shown.map((index) => (
          // biome-ignore lint/a11y: the list box holds the focus and takes the keys
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={count}
            onClick={() => onSelect(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}

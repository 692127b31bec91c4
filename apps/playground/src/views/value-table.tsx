import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BufferValues } from '../run/report.js';
import { csvOf, rowAt } from '../run/rows.js';
import { Button, Check } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { clamp, grouped } from '../ui/format.js';

const PAGE_ROWS = 64;

interface ValueTableProps {
  readonly buffer: BufferValues;
  readonly summary: string;
  /** The indices of the rows whose last two values differ. */
  readonly differences?: Uint32Array;
}

/** Every value of a buffer, a page at a time. If any differ, those are shown first. */
export function ValueTable({
  buffer,
  summary,
  differences = new Uint32Array(),
}: ValueTableProps): JSX.Element {
  const [wantsDifferences, setWantsDifferences] = useState(true);
  const [wantedPage, setPage] = useState(0);
  const isNarrowed = wantsDifferences && differences.length > 0;
  const count = isNarrowed ? differences.length : buffer.shape.scalars;
  const lastPage = Math.max(0, Math.ceil(count / PAGE_ROWS) - 1);
  const page = clamp(wantedPage, 0, lastPage);
  const first = page * PAGE_ROWS;
  const indices = Array.from({ length: Math.min(PAGE_ROWS, count - first) }, (_, at) =>
    isNarrowed ? differences[first + at] : first + at,
  );
  return (
    <section aria-label={buffer.name}>
      <h3>
        <code>{buffer.name}</code>
        <small>{summary}</small>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="values" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Place</th>
              {buffer.columns.map(({ title }) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {indices.map((index) => {
              const differs = isNarrowed || differences.includes(index);
              const cells = rowAt(buffer, index);
              return (
                <tr key={index} class={differs ? 'error' : undefined}>
                  {cells.map((cell, at) => (
                    <td key={at}>{differs && at === cells.length - 1 ? `≠ ${cell}` : cell}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div class="pager">
        {lastPage > 0 && (
          <>
            <Button
              label="Previous page"
              icon="previous"
              kind="bare"
              disabled={page === 0}
              onClick={() => setPage(page - 1)}
            />
            <Button
              label="Next page"
              icon="next"
              kind="bare"
              disabled={page === lastPage}
              onClick={() => setPage(page + 1)}
            />
            <label class="field">
              <span>Page</span>
              <input
                type="number"
                min={1}
                max={lastPage + 1}
                value={page + 1}
                onChange={({ currentTarget }) => setPage((Math.trunc(currentTarget.valueAsNumber) || 1) - 1)}
              />
            </label>
            <small>
              {grouped(first + 1)}–{grouped(first + indices.length)} of {grouped(count)}
            </small>
          </>
        )}
        {differences.length > 0 && (
          <Check label="Only differences" value={wantsDifferences} onChange={setWantsDifferences} />
        )}
        <span class="spacer" />
        <Button
          label="Download CSV"
          icon="download"
          kind="tight"
          onClick={() => download(`${buffer.name}.csv`, csvOf(buffer), 'text/csv')}
        />
      </div>
    </section>
  );
}

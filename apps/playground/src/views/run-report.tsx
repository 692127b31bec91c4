import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reveal } from '../editor/lights.js';
import type { BufferReport, RunInputs, RunReport } from '../run/report.js';
import { counted, grouped } from '../ui/format.js';
import { ValueTable } from './value-table.js';

const VERDICTS = {
  same: <span class="good">✓ Same results</span>,
  different: <span class="error">✕ Different results</span>,
  inconclusive: <span class="warning">? Inconclusive</span>,
};

const MEASURES = {
  timestamp: 'Median of 5 dispatches, by the GPU’s clock.',
  wall: 'Median of 5, including the round trip to the GPU.',
  steps: 'Instructions run, summed over all invocations.',
};

function Cost({ before, after, measure }: NonNullable<RunReport['cost']>): JSX.Element {
  const most = Math.max(before, after) || 1;
  const bar = (label: string, cost: number): JSX.Element => (
    <div>
      <span>{label}</span>
      <i style={{ '--share': `${(100 * cost) / most}%` }} />
      <b>{measure === 'steps' ? counted(cost, 'step') : `${cost.toFixed(cost < 10 ? 2 : 1)} ms`}</b>
    </div>
  );
  return (
    <section class="cost" aria-label="Cost">
      {bar('Before', before)}
      {bar('After', after)}
      <small>
        {MEASURES[measure]}{' '}
        {measure !== 'steps' && Math.min(before, after) < 1 && 'Times this short are mostly noise.'}
      </small>
    </section>
  );
}

function Figure({ caption, image }: { caption: string; image: ImageData }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return (
    <figure>
      <canvas ref={canvas} width={image.width} height={image.height} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Inputs({ dispatch, constants = {}, buffers }: RunInputs): JSX.Element {
  const overrides = Object.entries(constants).map(([name, value]) => `${name} = ${value}`);
  return (
    <section aria-label="Inputs" class="inputs">
      <h3>
        Inputs
        <small>
          {[...(dispatch ? [`a dispatch of ${dispatch.join(' × ')} workgroups`] : []), ...overrides].join(
            ', ',
          )}
        </small>
      </h3>
      {buffers.map((buffer) => (
        <ValueTable key={buffer.name} buffer={buffer} summary={counted(buffer.shape.scalars, 'value')} />
      ))}
    </section>
  );
}

function summaryOf({ shape, written, differing }: BufferReport): string {
  const compared = differing === undefined ? 'not compared' : `${grouped(differing)} different`;
  return `${counted(shape.scalars, 'value')}, ${grouped(written)} changed by the run, ${compared}`;
}

export function Report({ report }: { report: RunReport }): JSX.Element {
  const { verdict, ranOn, notes, cost, problems, pictures, buffers, inputs } = report;
  return (
    <div class="report">
      <div class="outcome" role="status">
        {VERDICTS[verdict]} <small>on {ranOn}</small>
      </div>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {problems.length > 0 && (
        <section aria-label="Faults">
          {problems.slice(0, 20).map(({ message, location }, at) => (
            <button key={at} type="button" class="item" onClick={() => reveal(location ?? {})}>
              <b class="warning">▲</b>
              <span>{message}</span>
              {location && <small>line {location.line}</small>}
            </button>
          ))}
        </section>
      )}
      {pictures.map(({ name, before, after, nonFinite, differing }) => (
        <section key={name}>
          <h3>
            <code>{name}</code>
            <small>
              {grouped(differing)} of {grouped(before.width * before.height)} pixels different
              {nonFinite > 0 && `, ${grouped(nonFinite)} with a NaN or an infinity`}
            </small>
          </h3>
          <div class="pictures">
            <Figure caption="Before" image={before} />
            <Figure caption="After" image={after} />
          </div>
        </section>
      ))}
      {cost && <Cost {...cost} />}
      {buffers.map((buffer, at) => (
        <ValueTable key={at} buffer={buffer} differences={buffer.differences} summary={summaryOf(buffer)} />
      ))}
      {(inputs.dispatch || inputs.buffers.length > 0) && <Inputs {...inputs} />}
    </div>
  );
}

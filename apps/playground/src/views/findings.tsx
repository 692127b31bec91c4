/** What the sanitiser and the profiler found, as a list and in the source's gutter. */
import type { SourceLocation } from '@lanewise/ir';
import type { Finding, KernelProfile, LineProfile, LineRange, SanitizeReport } from '@lanewise/verify';
import type { JSX } from 'preact';
import { reveal } from '../editor/lights.js';
import { useNotes } from '../editor/notes.js';
import { counted, grouped } from '../ui/format.js';

interface ItemProps {
  readonly place: SourceLocation;
  readonly tone: 'error' | 'warning';
  readonly message: string;
  readonly advice: string | undefined;
}

function Item({ place, tone, message, advice }: ItemProps): JSX.Element {
  return (
    <button type="button" class="item" onClick={() => reveal(place)}>
      <b class={tone}>{tone === 'error' ? '✕' : '▲'}</b>
      <span>
        {message} <small class="advice">{advice}</small>
      </span>
      <small>line {place.line}</small>
    </button>
  );
}

function Unreached({ lines }: { lines: readonly LineRange[] }): JSX.Element | null {
  const texts = lines.map(({ first, last }) => (first === last ? first : `${first}–${last}`));
  return lines.length === 0 ? null : <small>Lines that no run reached: {texts.join(', ')}.</small>;
}

const toneOf = ({ doubt }: Finding): ItemProps['tone'] => (doubt ? 'warning' : 'error');

export function Faults({ report, isCurrent }: { report: SanitizeReport; isCurrent: boolean }): JSX.Element {
  const { findings, possible, entryPoints, unreached } = report;
  const all = [...findings, ...possible];
  useNotes(report, isCurrent, () =>
    all.flatMap((finding) =>
      [finding, ...(finding.other ? [finding.other] : [])].map(({ line }) => ({
        line,
        label: finding.doubt ? '▲' : '✕',
        detail: `${finding.kind}: ${finding.message}`,
        tone: toneOf(finding),
      })),
    ),
  );
  const inconclusive = entryPoints.find((entry) => entry.inconclusive)?.inconclusive;
  const runs = entryPoints.reduce((sum, entry) => sum + entry.runs, 0);
  return (
    <div class="report">
      <div class="outcome" role="status">
        {findings.length > 0 ? (
          <span class="error">✕ {counted(findings.length, 'fault')}</span>
        ) : inconclusive ? (
          <span class="warning">? Inconclusive: {inconclusive}</span>
        ) : possible.length > 0 ? (
          <span class="warning">▲ {counted(possible.length, 'possible fault')}</span>
        ) : (
          <span class="good">✓ No fault found</span>
        )}{' '}
        <small>in {counted(runs, 'run')}</small>
      </div>
      <section aria-label="Findings">
        {all.map((finding, at) => (
          <Item
            key={at}
            place={finding}
            tone={toneOf(finding)}
            message={`${finding.kind}: ${finding.message}`}
            advice={finding.doubt}
          />
        ))}
      </section>
      <Unreached lines={unreached} />
    </div>
  );
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const figure = (value: number | undefined): string =>
  value === undefined ? '' : String(Number(value.toFixed(1)));

const describe = ({ executions, activeLanes, problems }: LineProfile): string =>
  [
    `Run ${counted(executions, 'time')}, with ${percent(activeLanes)} of lanes active`,
    ...problems.map(({ message }) => message),
  ].join('\n');

export function Profile({ profile, isCurrent }: { profile: KernelProfile; isCurrent: boolean }): JSX.Element {
  const { lines, model, dispatch, finished, unreached } = profile;
  const total = lines.reduce((sum, { cost }) => sum + cost, 0) || 1;
  useNotes(profile, isCurrent, () =>
    lines.map((each) => ({
      line: each.line,
      label: percent(each.cost / total),
      detail: describe(each),
      tone: each.problems.length > 0 ? 'warning' : undefined,
    })),
  );
  return (
    <div class="report">
      <section aria-label="Waste">
        {lines
          .flatMap(({ problems }) => problems)
          .map((problem, at) => (
            <Item key={at} place={problem} tone="warning" message={problem.message} advice={problem.remedy} />
          ))}
      </section>
      <div class="values">
        <table>
          <thead>
            <tr>
              {['Line', 'Cost', 'Runs', 'Lanes active', 'Sectors', 'Bank conflicts', 'Contention'].map(
                (title) => (
                  <th key={title}>{title}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ line, cost, executions, activeLanes, sectors, bankConflicts, contention }) => (
              <tr key={line}>
                {[
                  line,
                  percent(cost / total),
                  grouped(executions),
                  percent(activeLanes),
                  ...[sectors, bankConflicts, contention].map(figure),
                ].map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>
        A dispatch of {dispatch.join(' × ')} workgroups{!finished && ', up to the step limit'}, on a model
        with subgroups of {model.subgroupSize}, sectors of {model.sectorBytes} bytes and {model.banks} banks.
        The gutter shows each line's share of the cost.
      </small>
      <Unreached lines={unreached} />
    </div>
  );
}

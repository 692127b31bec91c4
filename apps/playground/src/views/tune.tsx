import type { TuneResult, Variant } from '@lanewise/tune';
import type { JSX } from 'preact';
import { open, state } from '../state/store.js';
import { Button } from '../ui/controls.js';
import { InputControls, JobEditor, LaunchButton, Outcome, useEntries, useLaunch } from './launch.js';
import type { Subject } from './subject.js';

function Row({
  variant: { name, timing, rejection },
  isBest,
}: {
  variant: Variant;
  isBest: boolean;
}): JSX.Element {
  const range = (ends: readonly number[], digits: number): string =>
    ends.map((end) => end.toPrecision(digits)).join('–');
  return (
    <tr class={isBest ? 'best' : undefined}>
      <td>{name}</td>
      {timing ? (
        <>
          <td>
            {timing.milliseconds.toPrecision(3)} <small>{range(timing.quartiles, 3)}</small>
          </td>
          <td>
            {timing.speedUp.toFixed(2)}× <small>{range(timing.speedUpRange, 3)}</small>
          </td>
        </>
      ) : (
        <td colSpan={2} class="warning">
          {rejection?.message ?? 'not timed'}
        </td>
      )}
    </tr>
  );
}

function Table({ variants, best, device, notes }: TuneResult): JSX.Element {
  const isOriginal = best.name === variants[0].name;
  const openBest = (): void =>
    open({ ...state.value, source: best.code, name: state.value.name.replace(/(\.\w+)?$/, '.tuned.wgsl') });
  return (
    <div class="report">
      <div class="outcome" role="status">
        {isOriginal ? (
          'Nothing beat the original by more than noise'
        ) : (
          <span class="good">{best.name} is the fastest</span>
        )}{' '}
        <small>on {device}</small>
      </div>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="values variants">
        <table>
          <thead>
            <tr>
              <th>Variant</th>
              <th>Milliseconds, with quartiles</th>
              <th>Speed-up, with its interval</th>
            </tr>
          </thead>
          <tbody>
            {variants.map((variant) => (
              <Row key={variant.name} variant={variant} isBest={variant.name === best.name} />
            ))}
          </tbody>
        </table>
      </div>
      {!isOriginal && (
        <div>
          <Button label="Open the fastest" onClick={openBest} />
        </div>
      )}
    </div>
  );
}

export function TuneView(subject: Subject): JSX.Element {
  const { source, job, seed } = state.value;
  const entries = useEntries(subject, 'compute');
  const entry = entries.chosen?.name ?? '';
  const tuning = useLaunch('tuneKernel', [source, entry, job, seed]);
  const lack = navigator.gpu ? undefined : 'This browser has no WebGPU, so nothing can be timed.';
  return (
    <>
      <div class="bar">
        <LaunchButton
          label="Find the fastest"
          launch={tuning}
          disabled={!entries.isReady || lack !== undefined}
          onStart={() => tuning.start([source, { entry, job, seed }])}
        />
        <InputControls {...entries} />
      </div>
      {entries.chosen && <JobEditor valid={subject.valid} entry={entry} />}
      <Outcome
        launch={tuning}
        obstacle={entries.obstacle ?? lack}
        invitation="Time variants of the kernel on this GPU: levels, specialisation, coarsening and unrolling. Give it a job of a realistic size."
      >
        {tuning.value && <Table {...tuning.value} />}
      </Outcome>
    </>
  );
}

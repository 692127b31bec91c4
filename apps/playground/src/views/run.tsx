import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_SEED } from '../state/state.js';
import { edit, state, update } from '../state/store.js';
import { Button, Empty, named, Result, Select } from '../ui/controls.js';
import { clamp } from '../ui/format.js';
import { isSameList, useQuery } from '../ui/use-query.js';
import { analyst, runner } from '../worker/channel.js';
import type { Arguments } from '../worker/methods.js';
import { Report } from './run-report.js';
import type { Subject } from './subject.js';

const ENGINES = [
  [true, 'WebGPU'],
  [false, 'Interpreter'],
] as const;

const JOB_SAMPLE = `{
  "dispatch": [64],
  "buffers": [{ "binding": 0, "type": "f32", "length": 4096, "fill": "random" }]
}`;

function JobEditor({ job }: { job: string }): JSX.Element {
  return (
    <details class="job">
      <summary>
        Inputs: {job.trim() === '' ? 'made from the seed. Give a job for your own.' : 'from a job'}
      </summary>
      <textarea
        aria-label="Job"
        rows={8}
        spellcheck={false}
        placeholder={JOB_SAMPLE}
        value={job}
        onInput={({ currentTarget }) => edit({ job: currentTarget.value })}
      />
    </details>
  );
}

/** Nothing touches the GPU until the button is pressed, and an edit withdraws the request. */
export function RunView({ valid, refusal }: Subject): JSX.Element {
  const { source, tuning, entry, job, seed } = state.value;
  const hasGpu = navigator.gpu !== undefined;
  const [prefersGpu, setPrefersGpu] = useState(hasGpu);
  const entries = useQuery(analyst, 'entryPoints', valid === undefined ? undefined : [valid]);
  const chosen = entries.value?.find(({ name }) => name === entry) ?? entries.value?.at(0);
  const isCompute = chosen?.stage === 'compute';
  const useGpu = hasGpu && (prefersGpu || !isCompute);

  const settings = [source, tuning, chosen?.name, job, seed, useGpu];
  const [request, setRequest] = useState<{ settings: unknown[]; args: Arguments<'run'> }>();
  const isWanted = isSameList(request?.settings, settings);
  useLayoutEffect(() => {
    if (!isWanted) setRequest(undefined);
  }, [isWanted]);
  const run = useQuery(runner, 'run', isWanted ? request?.args : undefined);
  const isRunning = isWanted && !run.isCurrent && !run.error;
  const start = (): void =>
    chosen && setRequest({ settings, args: [source, tuning, { entry: chosen.name, job, seed, useGpu }] });
  const lapse = run.value && !isWanted ? 'These results are from an earlier run.' : undefined;

  return (
    <>
      <div class="bar">
        <Button
          label={isRunning ? 'Stop' : 'Run both'}
          icon={isRunning ? 'stop' : 'run'}
          kind="primary"
          disabled={!entries.isCurrent || !chosen || (!isCompute && !hasGpu)}
          onClick={isRunning ? () => setRequest(undefined) : start}
        />
        {entries.value && entries.value.length > 1 && (
          <Select
            label="Entry point"
            value={chosen?.name}
            options={named(entries.value.map(({ name }) => name))}
            onChange={(entry) => update({ entry })}
          />
        )}
        {isCompute && hasGpu && (
          <Select label="On" value={prefersGpu} options={ENGINES} onChange={setPrefersGpu} />
        )}
        <label class="field">
          <span>Seed</span>
          <input
            type="number"
            min={0}
            max={MAX_SEED}
            value={seed}
            onInput={({ currentTarget }) =>
              update({ seed: clamp(Math.trunc(currentTarget.valueAsNumber) || 0, 0, MAX_SEED) })
            }
          />
        </label>
      </div>
      {!hasGpu && (
        <p class="notice">
          This browser has no WebGPU. Compute shaders run in the interpreter, and fragment shaders cannot be
          drawn.
        </p>
      )}
      {isCompute && <JobEditor job={job} />}
      {run.value || isWanted ? (
        <Result isCurrent={run.isCurrent} error={refusal ?? run.error ?? lapse}>
          {run.value && <Report report={run.value} />}
        </Result>
      ) : (
        <Empty>
          {refusal ??
            entries.error ??
            (entries.value?.length === 0
              ? 'This module has no compute or fragment entry point to run.'
              : 'Run the shader as written and as compiled, on the same inputs, and compare the two. Nothing runs until you ask.')}
        </Empty>
      )}
    </>
  );
}

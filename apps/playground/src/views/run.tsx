import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { state } from '../state/store.js';
import { Select } from '../ui/controls.js';
import { InputControls, JobEditor, LaunchButton, Outcome, useEntries, useLaunch } from './launch.js';
import { Report } from './run-report.js';
import type { Subject } from './subject.js';

const ENGINES = [
  [true, 'WebGPU'],
  [false, 'Interpreter'],
] as const;

export function RunView(subject: Subject): JSX.Element {
  const { source, tuning, job, seed } = state.value;
  const hasGpu = navigator.gpu !== undefined;
  const [prefersGpu, setPrefersGpu] = useState(hasGpu);
  const entries = useEntries(subject, 'compute or fragment');
  const { name: entry = '', stage } = entries.chosen ?? {};
  const isCompute = stage === 'compute';
  const useGpu = hasGpu && (prefersGpu || !isCompute);
  const run = useLaunch('run', [source, tuning, entry, job, seed, useGpu]);

  return (
    <>
      <div class="bar">
        <LaunchButton
          label="Run both"
          launch={run}
          disabled={!entries.isReady || (!isCompute && !hasGpu)}
          onStart={() => run.start([source, tuning, { entry, job, seed, useGpu }])}
        />
        {isCompute && hasGpu && (
          <Select label="On" value={prefersGpu} options={ENGINES} onChange={setPrefersGpu} />
        )}
        <InputControls {...entries} />
      </div>
      {!hasGpu && (
        <p class="notice">
          This browser has no WebGPU. Compute shaders run in the interpreter, and fragment shaders cannot be
          drawn.
        </p>
      )}
      {isCompute && <JobEditor valid={subject.valid} entry={entry} />}
      <Outcome
        launch={run}
        obstacle={entries.obstacle}
        invitation="Run the shader as written and as compiled, on the same inputs, and compare the two. Nothing runs until you ask."
      >
        {run.value && <Report report={run.value} />}
      </Outcome>
    </>
  );
}

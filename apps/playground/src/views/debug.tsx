import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { state } from '../state/store.js';
import { Segments } from '../ui/controls.js';
import type { Move } from '../worker/stepping.js';
import { Faults, Profile } from './findings.js';
import { InputControls, JobEditor, LaunchButton, Outcome, useEntries, useLaunch } from './launch.js';
import { Stepper } from './stepper.js';
import type { Subject } from './subject.js';

const TOOLS = [
  ['faults', 'Faults'],
  ['profile', 'Profile'],
  ['steps', 'Steps'],
] as const;

const INVITATIONS = {
  faults:
    'Look for data races, indices out of range, divergent barriers, and the first NaN or infinity. It needs no GPU.',
  profile:
    'Count what each line costs: how often it runs, how many lanes are idle, and how well it uses memory.',
  steps: 'Follow one invocation a statement at a time, forwards or backwards, and see its variables.',
};

export function DebugView(subject: Subject): JSX.Element {
  const { source, seed } = state.value;
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>('faults');
  const [id, setId] = useState('0, 0, 0');
  const entries = useEntries(subject, tool === 'faults' ? 'compute or fragment' : 'compute');
  const { name: entry = '', stage } = entries.chosen ?? {};
  const job = stage === 'compute' ? state.value.job : '';
  const settings = [source, entry, job, seed];
  const launches = {
    faults: useLaunch('findFaults', settings),
    profile: useLaunch('profileLines', settings),
    steps: useLaunch('pauseAfter', [...settings, id]),
  };
  const { faults, profile, steps } = launches;
  const request = { entry, job, seed };
  const moveFrom = (from: number, move: Move): void =>
    steps.start([
      source as string,
      { ...request, invocation: id.match(/\d+/g)?.map(Number) ?? [0] },
      from,
      move,
    ]);
  const needsText = tool === 'steps' && typeof source !== 'string';
  return (
    <>
      <div class="bar">
        <LaunchButton
          label="Start"
          launch={launches[tool]}
          disabled={!entries.isReady || needsText}
          onStart={() => (tool === 'steps' ? moveFrom(0, 'stay') : launches[tool].start([source, request]))}
        />
        <Segments label="Tool" value={tool} options={TOOLS} onChange={setTool} />
        <InputControls {...entries} />
        {tool === 'steps' && (
          <label class="field" title="Its global_invocation_id">
            <span>Invocation</span>
            <input
              type="text"
              size={8}
              value={id}
              onInput={({ currentTarget }) => setId(currentTarget.value)}
            />
          </label>
        )}
      </div>
      {stage === 'compute' && <JobEditor valid={subject.valid} entry={entry} />}
      <Outcome
        launch={launches[tool]}
        obstacle={needsText ? 'Press “Edit as WGSL” to step through this shader.' : entries.obstacle}
        invitation={INVITATIONS[tool]}
      >
        {tool === 'faults' && faults.value && <Faults report={faults.value} isCurrent={faults.isCurrent} />}
        {tool === 'profile' && profile.value && (
          <Profile profile={profile.value} isCurrent={profile.isCurrent} />
        )}
        {tool === 'steps' && steps.value && (
          <Stepper
            pause={steps.value}
            isCurrent={steps.isCurrent}
            onMove={
              steps.isWanted
                ? moveFrom.bind(undefined, steps.value.stop?.index ?? steps.value.length)
                : undefined
            }
          />
        )}
      </Outcome>
    </>
  );
}

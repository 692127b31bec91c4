/** What the views that run a shader share. Nothing runs until a button is pressed, and an edit withdraws the request. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_SEED } from '../state/state.js';
import { complain, edit, state, update } from '../state/store.js';
import { Button, Empty, named, Result, Select } from '../ui/controls.js';
import { clamp } from '../ui/format.js';
import { type Answer, isSameList, useQuery } from '../ui/use-query.js';
import { analyst, runner } from '../worker/channel.js';
import type { Arguments, Method, Result as ResultOf } from '../worker/methods.js';
import type { Subject } from './subject.js';

export interface Launch<M extends Method> extends Answer<M> {
  readonly isWanted: boolean;
  readonly isRunning: boolean;
  start(args: Arguments<M>): void;
  stop(): void;
}

/** A call that is made on request, and that stands until one of `settings` changes. */
export function useLaunch<M extends Method>(method: M, settings: readonly unknown[]): Launch<M> {
  const [request, setRequest] = useState<{ settings: readonly unknown[]; args: Arguments<M> }>();
  const isWanted = isSameList(request?.settings, settings);
  useLayoutEffect(() => {
    if (!isWanted) setRequest(undefined);
  }, [isWanted]);
  const answer = useQuery(runner, method, isWanted ? request?.args : undefined);
  return {
    ...answer,
    isWanted,
    isRunning: isWanted && !answer.isCurrent && !answer.error,
    start: (args) => setRequest({ settings, args }),
    stop: () => setRequest(undefined),
  };
}

interface LaunchButtonProps {
  readonly label: string;
  readonly launch: Pick<Launch<Method>, 'isRunning' | 'stop'>;
  readonly disabled: boolean;
  onStart(): void;
}

export function LaunchButton({
  label,
  launch: { isRunning, stop },
  disabled,
  onStart,
}: LaunchButtonProps): JSX.Element {
  return (
    <Button
      label={isRunning ? 'Stop' : label}
      icon={isRunning ? 'stop' : 'run'}
      kind="primary"
      disabled={disabled}
      // The second half of a double click would land on Stop.
      onClick={({ detail }) => detail < 2 && (isRunning ? stop() : onStart())}
    />
  );
}

interface OutcomeProps {
  readonly launch: Pick<Launch<Method>, 'isWanted' | 'isCurrent' | 'isRunning' | 'error'> & {
    readonly value?: unknown;
  };
  /** Why nothing can run. */
  readonly obstacle: string | undefined;
  /** What to say before the first run. */
  readonly invitation: string;
  readonly children: ComponentChildren;
}

export function Outcome({ launch, obstacle, invitation, children }: OutcomeProps): JSX.Element {
  const { value, isWanted, isCurrent, isRunning, error } = launch;
  if (!value && !isWanted) return <Empty>{obstacle ?? invitation}</Empty>;
  const lapse = isWanted ? undefined : 'These results are from an earlier run.';
  const progress = (isRunning && runner.progress.value) || undefined;
  return (
    <Result
      isCurrent={isCurrent}
      error={obstacle ?? error ?? lapse}
      hasFailed={error !== undefined}
      progress={progress}
    >
      {children}
    </Result>
  );
}

export interface Entries {
  readonly all: ResultOf<'entryPoints'>;
  readonly chosen: ResultOf<'entryPoints'>[number] | undefined;
  readonly isReady: boolean;
  readonly obstacle: string | undefined;
}

export function useEntries({ valid, refusal }: Subject, stages: 'compute' | 'compute or fragment'): Entries {
  const entries = useQuery(analyst, 'entryPoints', valid === undefined ? undefined : [valid]);
  const all = entries.value?.filter(({ stage }) => stages.includes(stage)) ?? [];
  const chosen = all.find(({ name }) => name === state.value.entry) ?? all.at(0);
  const lack = entries.value && !chosen ? `This module has no ${stages} entry point to run.` : undefined;
  return {
    all,
    chosen,
    isReady: entries.isCurrent && chosen !== undefined,
    obstacle: refusal ?? entries.error ?? lack,
  };
}

export function InputControls({ all, chosen }: Entries): JSX.Element {
  return (
    <>
      {all.length > 1 && (
        <Select
          label="Entry point"
          value={chosen?.name}
          options={named(all.map(({ name }) => name))}
          onChange={(entry) => update({ entry })}
        />
      )}
      <label class="field">
        <span>Seed</span>
        <input
          type="number"
          min={0}
          max={MAX_SEED}
          value={state.value.seed}
          onInput={({ currentTarget }) =>
            update({ seed: clamp(Math.trunc(currentTarget.valueAsNumber) || 0, 0, MAX_SEED) })
          }
        />
      </label>
    </>
  );
}

const JOB_PAUSE = 300;

export function JobEditor({
  valid,
  entry,
}: Pick<Subject, 'valid'> & { readonly entry: string }): JSX.Element {
  const { job } = state.value;
  const isBlank = job.trim() === '';
  const fault = useQuery(
    analyst,
    'jobError',
    valid === undefined || isBlank ? undefined : [valid, entry, job],
    JOB_PAUSE,
  );
  const error = fault.isCurrent ? fault.value : '';
  const fit = async (): Promise<void> => {
    try {
      if (valid !== undefined) edit({ job: await analyst.call('jobFor', [valid, entry]) });
    } catch (failure) {
      complain((failure as Error).message);
    }
  };
  return (
    <details class="job">
      <summary>
        Inputs: {isBlank ? 'made from the seed. Give a job for your own.' : 'from a job'}
        {error && <b class="error"> ✕ The job has an error</b>}
      </summary>
      <textarea
        aria-label="Job"
        aria-invalid={Boolean(error)}
        rows={8}
        spellcheck={false}
        value={job}
        onInput={({ currentTarget }) => edit({ job: currentTarget.value })}
      />
      {error && (
        <p class="error" role="alert">
          ✕ {error}
        </p>
      )}
      <div class="bar">
        <Button label="Write a job that fits" disabled={valid === undefined} onClick={fit} />
      </div>
    </details>
  );
}

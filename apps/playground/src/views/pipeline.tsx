import { Decoration } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { highlighting, onScreen } from '../editor/highlight.js';
import { cursorLine } from '../editor/lights.js';
import { common, readOnly } from '../editor/setup.js';
import { useEditor } from '../editor/use-editor.js';
import { state, tune } from '../state/store.js';
import { Button, Check, Empty, Result } from '../ui/controls.js';
import { classes, counted, duration, grouped, signed } from '../ui/format.js';
import { useQuery } from '../ui/use-query.js';
import { analyst } from '../worker/channel.js';
import type { Pipeline, Step } from '../worker/pipeline.js';
import { viewDelay } from './delays.js';
import type { Subject } from './subject.js';

const LINE_STYLES: Record<string, Decoration | undefined> = {
  '+': Decoration.line({ class: 'added' }),
  '-': Decoration.line({ class: 'removed' }),
  '@': Decoration.line({ class: 'skipped' }),
};

const lineStyles = onScreen(({ state: { doc }, viewportLineBlocks }) =>
  Decoration.set(
    viewportLineBlocks.flatMap(({ from }) => LINE_STYLES[doc.sliceString(from, from + 1)]?.range(from) ?? []),
  ),
);

function DiffText({ text, step }: { text: string; step: string | undefined }): JSX.Element {
  const [parent] = useEditor(
    text,
    () => [common('Changes to the IR'), readOnly, highlighting('ir'), lineStyles],
    step,
  );
  return <div class="editor diff" ref={parent} />;
}

function switchSteps(steps: readonly Step[], isOn: boolean): void {
  const ids = steps.map(({ id }) => id);
  const others = state.value.tuning.off.filter((id) => !ids.includes(id));
  tune({ off: isOn ? others : [...others, ...ids] });
}

interface StepsProps {
  readonly steps: readonly Step[];
  readonly chosen: Step;
  onChoose(id: string): void;
}

/** One stop for Tab: the arrow keys move between the steps. */
function Steps({ steps, chosen, onChoose }: StepsProps): JSX.Element {
  const { off } = state.value.tuning;
  const longest = Math.max(0.1, ...steps.map(({ milliseconds = 0 }) => milliseconds));
  useLayoutEffect(() => {
    document.getElementById(`step-${chosen.id}`)?.scrollIntoView({ block: 'nearest' });
  }, [chosen.id]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = steps[steps.indexOf(chosen) + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? Number.NaN)];
    if (!next) return;
    event.preventDefault();
    onChoose(next.id);
    document.getElementById(`step-${next.id}`)?.focus();
  };
  return (
    <ol class="steps" aria-label="Passes" onKeyDown={onKeyDown}>
      {steps.map((step) => {
        const { id, name, milliseconds, changed, growth = 0 } = step;
        const isOn = !off.includes(id);
        const tabIndex = step === chosen ? 0 : -1;
        return (
          <li key={id} class={classes(!isOn && 'off', !changed && 'idle', step === chosen && 'chosen')}>
            <input
              type="checkbox"
              aria-label={`Run ${id}`}
              checked={isOn}
              tabIndex={tabIndex}
              onChange={() => {
                onChoose(id);
                switchSteps([step], !isOn);
              }}
            />
            <button
              type="button"
              id={`step-${id}`}
              tabIndex={tabIndex}
              aria-current={step === chosen}
              onClick={() => onChoose(id)}
            >
              <span class="name">{name}</span>
              <span class="growth" title="Instructions gained or lost">
                {changed && (growth === 0 ? '±0' : signed(growth))}
              </span>
              <span class="time" style={{ '--share': `${(100 * (milliseconds ?? 0)) / longest}%` }}>
                {milliseconds === undefined ? 'off' : duration(milliseconds)}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** What became of the line that the cursor is on. */
function Fate({ fates, onChoose }: Pick<Pipeline, 'fates'> & Pick<StepsProps, 'onChoose'>): JSX.Element {
  const line = cursorLine.value;
  const fate = fates.get(line) ?? 'empty';
  const lasting = {
    empty: `Line ${line} has no instruction. Put the cursor on a statement to see what becomes of it.`,
    kept: `Line ${line} is still there after the last pass.`,
    unreached: `No entry point reaches line ${line}.`,
  }[fate];
  return (
    <p class="bar fate" aria-live="polite">
      {lasting ?? `Line ${line} is removed, or merged into another, by`}
      {!lasting && <Button label={fate} onClick={() => onChoose(fate)} />}
    </p>
  );
}

export function PipelineView({ valid, refusal }: Subject): JSX.Element {
  const { tuning } = state.value;
  const [chosenId, choose] = useState<string>();
  const [isExact, setExact] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const trace = useQuery(
    analyst,
    'pipeline',
    valid === undefined ? undefined : [valid, tuning],
    viewDelay('pipeline'),
  );
  const steps = trace.value?.steps ?? [];
  const chosen =
    steps.find(({ id }) => id === chosenId) ?? steps.find(({ changed }) => changed) ?? steps.at(0);
  const diff = useQuery(
    analyst,
    'passDiff',
    trace.isCurrent && trace.args && chosen ? [...trace.args, chosen.id, isExact, isWhole] : undefined,
  );
  const runs = steps.filter(({ name }) => name === chosen?.name);
  const isAnyOn = runs.some(({ id }) => !tuning.off.includes(id));
  const successor = chosen && runs.slice(runs.indexOf(chosen)).find(({ id }) => !tuning.off.includes(id));
  const total = steps.reduce((sum, { milliseconds = 0 }) => sum + milliseconds, 0);

  return (
    <Result isCurrent={trace.isCurrent} error={refusal ?? trace.error}>
      {trace.value && !chosen && (
        <Empty>This level runs no passes. Choose a higher one to see them work.</Empty>
      )}
      {chosen && (
        <>
          {trace.value && <Fate fates={trace.value.fates} onChoose={choose} />}
          <div class="pipeline">
            <Steps steps={steps} chosen={chosen} onChoose={choose} />
            <div class="column">
              <div class="about">
                <h3>{chosen.name}</h3>
                <p>{chosen.summary}</p>
                {runs.length > 1 && (
                  <Button
                    label={`Switch ${isAnyOn ? 'off' : 'on'} every run`}
                    onClick={() => {
                      choose(chosen.id);
                      switchSteps(runs, !isAnyOn);
                    }}
                  />
                )}
              </div>
              <div class="bar">
                <Check label="Whole module" value={isWhole} onChange={setWhole} />
                <Check label="Renumbering" value={isExact} onChange={setExact} />
              </div>
              <Result isCurrent={diff.isCurrent || !trace.isCurrent} error={diff.error}>
                {chosen.milliseconds === undefined ? (
                  <Empty>
                    This pass is switched off.{' '}
                    {successor && `It runs again as ${successor.id}, which may now do the same work.`}
                  </Empty>
                ) : (
                  diff.value && <DiffText text={diff.value.text} step={diff.args?.[2]} />
                )}
              </Result>
            </div>
          </div>
          <p class="foot">
            <span>
              {counted(
                steps.filter(({ milliseconds }) => milliseconds !== undefined).length,
                'pass',
                'passes',
              )}{' '}
              in {duration(total)}
            </span>
            {diff.isCurrent && diff.value && (
              <span>
                {chosen.changed
                  ? `${chosen.name}: +${grouped(diff.value.added)} −${grouped(diff.value.removed)} lines`
                  : `${chosen.name} changed nothing`}
                {!diff.value.isMinimal && ', too many to match up'}
              </span>
            )}
          </p>
        </>
      )}
    </Result>
  );
}

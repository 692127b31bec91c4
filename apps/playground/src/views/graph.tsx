import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reveal } from '../editor/lights.js';
import type { Source } from '../state/state.js';
import { state } from '../state/store.js';
import { Button, named, Result, Select } from '../ui/controls.js';
import { counted, grouped } from '../ui/format.js';
import { List } from '../ui/list.js';
import { useQuery } from '../ui/use-query.js';
import type { Lens, Row } from '../worker/analysis.js';
import { analyst } from '../worker/channel.js';
import type { Drawing } from '../worker/graph.js';
import { viewDelay } from './delays.js';
import { GraphCanvas, type Spot } from './graph-canvas.js';
import { PAGE_BLOCKS } from './graph-metrics.js';
import { LensControls } from './lens-controls.js';
import type { Subject } from './subject.js';

type BlockArguments = [source: Source, lens: Lens, entry: string, fn: string, block: number];

function Reasons({
  block,
  index,
  row,
}: {
  block: BlockArguments | undefined;
  index: number;
  row: Row;
}): JSX.Element {
  const reasons = useQuery(analyst, 'reasonsOf', block && [...block, index]);
  return (
    <section class="reasons" aria-label="Why it diverges" aria-live="polite">
      <h3>{row.divergent ? <span class="divergent">◆ Divergent, because</span> : 'Not divergent'}</h3>
      {!row.divergent && <p>It gives no value that differs within the {state.value.scope}.</p>}
      {reasons.isCurrent &&
        reasons.value?.map((reason, at) => (
          <button key={at} type="button" class="item" onClick={() => reveal(reason)}>
            <i class="step">{at + 1}</i>
            <span>{reason.message}</span>
            {reason.line > 0 && <small>line {reason.line}</small>}
          </button>
        ))}
    </section>
  );
}

interface InspectorProps {
  /** Absent while the drawing is out of date. */
  readonly block: BlockArguments | undefined;
  readonly pick: Spot;
  onPick(pick: Spot): void;
}

/** A block's instructions, and why the chosen one diverges. A row of -1 stands for the last. */
function Inspector({ block, pick, onPick }: InspectorProps): JSX.Element {
  const answer = useQuery(analyst, 'blockOf', block);
  const rows = answer.args?.[4] === pick.block ? (answer.value ?? []) : [];
  const index = pick.row < 0 ? rows.length - 1 : pick.row;
  const row: Row | undefined = rows[index];
  // Only a new pick moves the source, and not the new rows that each edit brings.
  useLayoutEffect(() => {
    if (row && answer.isCurrent) reveal(row);
  }, [pick, row === undefined]);
  return (
    <div class="inspector" aria-busy={block !== undefined && !answer.isCurrent}>
      <List
        label="Instructions"
        count={rows.length}
        selected={index}
        onSelect={(row) => onPick({ ...pick, row })}
        row={(at) => (
          <>
            <b class="mark divergent">{rows[at].divergent && '◆'}</b>
            <code>{rows[at].text}</code>
          </>
        )}
      />
      {row && <Reasons block={block} index={index} row={row} />}
    </div>
  );
}

function Navigator({
  drawing,
  pick,
  onPick,
  onEnter,
}: {
  drawing: Drawing;
  pick: Spot | undefined;
  onPick(pick: Spot | undefined): void;
  onEnter(fn: string, pick: Spot): void;
}): JSX.Element {
  const { blockCount, divergentBranches, nodes } = drawing;
  const at = pick?.block ?? -1;
  const goTo = (block: number): void => onPick({ block: (block + blockCount) % blockCount, row: -1 });
  const goToNextBranch = (): void => {
    const rank = (fn: string): number =>
      drawing.functions.indexOf(fn) - drawing.functions.indexOf(drawing.fn);
    const next =
      divergentBranches.find(({ fn, block }) => (rank(fn) || block - at) > 0) ?? divergentBranches[0];
    onEnter(next.fn, { block: next.block, row: -1 });
  };
  const node = nodes.find(({ block }) => block === at);
  return (
    <div class="bar navigator">
      <Button label="Previous block" icon="previous" kind="bare" onClick={() => goTo(Math.max(at, 0) - 1)} />
      <Button label="Next block" icon="next" kind="bare" onClick={() => goTo(at + 1)} />
      <span class="summary" role="status">
        {node ? (
          <>
            <code>{node.name}</code>{' '}
            {node.isPartial ? 'may be run by only some lanes' : 'is run by all lanes together'}
          </>
        ) : (
          `${counted(blockCount, 'block')}. Click a value for why it diverges.`
        )}
      </span>
      <Button
        label={`Next divergent branch (${grouped(divergentBranches.length)})`}
        disabled={divergentBranches.length === 0}
        onClick={goToNextBranch}
      />
      {pick && <Button label="Close block" icon="close" kind="bare" onClick={() => onPick(undefined)} />}
    </div>
  );
}

export function GraphView({ valid, refusal, lens }: Subject): JSX.Element {
  const [fn, setFunction] = useState('');
  const [picked, setPick] = useState<Spot>();
  const page = Math.floor((picked?.block ?? 0) / PAGE_BLOCKS);
  const { entry } = state.value;
  const graph = useQuery(
    analyst,
    'graphOf',
    valid === undefined ? undefined : [valid, lens, entry, fn, page],
    viewDelay('graphOf'),
  );
  const drawing = graph.value;
  useLayoutEffect(() => setPick(undefined), [lens, entry]);
  const enter = (name: string, spot?: Spot): void => {
    setFunction(name);
    setPick(spot);
  };
  // A pick in another function waits for that one's drawing.
  const pick =
    picked && drawing && graph.args?.[3] === fn && picked.block < drawing.blockCount ? picked : undefined;
  const pages = Array.from(
    { length: Math.ceil((drawing?.blockCount ?? 0) / PAGE_BLOCKS) },
    (_, at): [number, string] => [
      at,
      `${at * PAGE_BLOCKS + 1}–${Math.min((at + 1) * PAGE_BLOCKS, drawing?.blockCount ?? 0)}`,
    ],
  );

  return (
    <>
      <div class="bar">
        <LensControls choice={drawing} />
        {drawing && drawing.functions.length > 1 && (
          <Select label="Function" value={drawing.fn} options={named(drawing.functions)} onChange={enter} />
        )}
        {drawing && pages.length > 1 && (
          <Select
            label="Blocks"
            value={drawing.page}
            options={pages}
            onChange={(at) => setPick({ block: at * PAGE_BLOCKS, row: -1 })}
          />
        )}
      </div>
      <Result isCurrent={graph.isCurrent} error={refusal ?? graph.error}>
        {drawing && (
          <>
            <GraphCanvas drawing={drawing} pick={pick} onPick={setPick} />
            <Navigator drawing={drawing} pick={pick} onPick={setPick} onEnter={enter} />
            {pick && (
              <Inspector
                block={graph.isCurrent && valid ? [valid, lens, entry, drawing.fn, pick.block] : undefined}
                pick={pick}
                onPick={setPick}
              />
            )}
            <p class="foot legend">
              <span>
                <b class="divergent">◆</b> divergent value
              </span>
              <span>
                <i class="key branch" /> divergent branch
              </span>
              <span>
                <i class="key join" /> join
              </span>
              <span>
                <i class="key partial" /> partial: only some lanes
              </span>
            </p>
          </>
        )}
      </Result>
    </>
  );
}

import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/controls.js';
import { clamp, classes } from '../ui/format.js';
import { useSize } from '../ui/use-size.js';
import type { Box, Drawing, GraphEdge, GraphNode } from '../worker/graph.js';
import { CHARACTER_WIDTH, PADDING, ROW_HEIGHT, TITLE_HEIGHT } from './graph-metrics.js';

/** A block, and one of its rows or -1. */
export interface Spot {
  readonly block: number;
  readonly row: number;
}

/** Below this scale text cannot be read, and is left out. */
const LEGIBLE_SCALE = 0.4;
/** The least at which a graph opens, or comes to a chosen block. */
const COMFORTABLE_SCALE = 0.85;

/** Rounds each bend of an edge. */
function pathOf({ points }: GraphEdge): string {
  const pieces = points.map(({ x, y }, at) => {
    const next = points[at + 1];
    if (at === 0 || !next) return `${at === 0 ? 'M' : 'L'}${x} ${y}`;
    const last = points[at - 1];
    return `L${(last.x + x) / 2} ${(last.y + y) / 2}Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return pieces.join('');
}

interface BlockProps {
  readonly node: GraphNode;
  readonly pick: Spot | undefined;
  readonly isChosenJoin: boolean;
  readonly hasText: boolean;
}

function Block({ node, pick, isChosenJoin, hasText }: BlockProps): JSX.Element {
  const { x, y, width, height, block, isJoin } = node;
  const isChosen = pick?.block === block;
  return (
    <g
      class={classes(
        'node',
        node.isDivergentBranch && 'branch',
        isJoin && 'join',
        node.isPartial && 'partial',
        isChosen && 'chosen',
        isChosenJoin && 'chosen-join',
      )}
      transform={`translate(${x} ${y})`}
      data-block={block}
    >
      {isJoin && <rect class="ring" x={-3} y={-3} width={width + 6} height={height + 6} rx={8} />}
      <rect class="frame" width={width} height={height} rx={5} />
      {hasText && (
        <>
          <text class="title" x={PADDING} y={16}>
            {node.name}
          </text>
          <text class="tags" x={width - PADDING} y={16}>
            {node.tags}
          </text>
          {node.rows.map(({ index, text, divergent }, at) => (
            <g
              key={index}
              class={classes('row', divergent && 'divergent', isChosen && pick.row === index && 'chosen')}
              transform={`translate(0 ${TITLE_HEIGHT + at * ROW_HEIGHT})`}
              data-row={index}
            >
              <rect x={2} width={width - 4} height={ROW_HEIGHT} rx={3} />
              {divergent && <path d={`M${PADDING} 8.5l3.5-3.5 3.5 3.5-3.5 3.5z`} />}
              <text x={PADDING + 2 * CHARACTER_WIDTH} y={12}>
                {text}
              </text>
            </g>
          ))}
        </>
      )}
    </g>
  );
}

interface CanvasProps {
  readonly drawing: Drawing;
  readonly pick: Spot | undefined;
  onPick(pick: Spot): void;
}

/** The drawing, with pan and zoom. Only the blocks on screen exist. */
export function GraphCanvas({ drawing, pick, onPick }: CanvasProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([0.01, 3])
        .clickDistance(4)
        .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(event.transform)),
    [],
  );
  const target = (): ReturnType<typeof select<HTMLDivElement, unknown>> =>
    select(frame.current as HTMLDivElement);
  const show = (to: ZoomTransform): void => behaviour.transform(target(), to);
  const scaleBy = (factor: number): void => behaviour.scaleBy(target(), factor);
  const centred = (box: Box, scale: number): ZoomTransform =>
    zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-box.x - box.width / 2, -box.y - box.height / 2);
  const whole = { x: 0, y: 0, width: drawing.width, height: drawing.height };
  const fittingScale = Math.min(1, width / drawing.width, height / drawing.height);
  const fit = (): void => show(centred(whole, fittingScale));

  useLayoutEffect(() => void target().call(behaviour), []);
  const isMeasured = width > 0 && height > 0;
  useLayoutEffect(() => {
    if (!isMeasured) return;
    // A graph that would be too small whole opens at its top.
    const scale = clamp(width / drawing.width, COMFORTABLE_SCALE, 1);
    const across = drawing.width * scale <= width ? whole : drawing.nodes[0];
    if (fittingScale >= COMFORTABLE_SCALE) fit();
    else show(centred({ ...across, y: 0, height: height / scale }, scale));
  }, [isMeasured, drawing.entry, drawing.fn, drawing.page, drawing.blockCount]);

  const [left, top] = transform.invert([0, 0]);
  const [right, bottom] = transform.invert([width, height]);
  const isOnScreen = (box: Box): boolean =>
    box.x < right && box.x + box.width > left && box.y < bottom && box.y + box.height > top;
  const chosen = drawing.nodes.find(({ block }) => block === pick?.block);
  useLayoutEffect(() => {
    if (!chosen || !isMeasured) return;
    const isInside =
      chosen.x > left &&
      chosen.x + chosen.width < right &&
      chosen.y > top &&
      chosen.y + chosen.height < bottom;
    if (!isInside || transform.k < LEGIBLE_SCALE)
      show(centred(chosen, Math.max(transform.k, COMFORTABLE_SCALE)));
  }, [chosen?.block, height]);

  const backdrop = useMemo(
    () => (
      <>
        {drawing.cycles.map(({ key, label, isDivergent, ...box }) => (
          <g key={key} class={classes('cycle', isDivergent && 'divergent')}>
            <rect {...box} rx={10} />
            <text x={box.x + 10} y={box.y + 3}>
              ↻ {label}
            </text>
          </g>
        ))}
        {drawing.edges.map((edge) => (
          <g key={edge.key} class={classes('edge', edge.isDivergent && 'divergent')}>
            <path d={pathOf(edge)} marker-end={`url(#${edge.isDivergent ? 'divergent' : 'uniform'}-arrow)`} />
            {edge.label && (
              <text x={edge.label.x} y={edge.label.y + 3}>
                {edge.label.text}
              </text>
            )}
          </g>
        ))}
      </>
    ),
    [drawing],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const pan = (x: number, y: number) => (): void =>
      behaviour.translateBy(target(), x / transform.k, y / transform.k);
    const zoomIn = (): void => scaleBy(1.3);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: pan(60, 0),
      ArrowRight: pan(-60, 0),
      ArrowUp: pan(0, 60),
      ArrowDown: pan(0, -60),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => scaleBy(1 / 1.3),
      '0': fit,
    };
    if (event.ctrlKey || event.metaKey || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  };
  const onClick = ({ target }: MouseEvent): void => {
    const around = (name: string): number =>
      Number((target as Element).closest(`[${name}]`)?.getAttribute(name) ?? -1);
    if (around('data-block') >= 0) onPick({ block: around('data-block'), row: around('data-row') });
  };

  return (
    <div class="canvas-holder">
      <div
        ref={frame}
        class="canvas"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys to pan and zoom
        tabIndex={0}
        aria-label="Control-flow graph. Arrow keys pan, plus and minus zoom, and 0 fits it."
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <svg aria-hidden="true">
          {['uniform', 'divergent'].map((kind) => (
            <marker
              key={kind}
              id={`${kind}-arrow`}
              viewBox="0 0 8 8"
              refX={8}
              refY={4}
              markerWidth={8}
              markerHeight={8}
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0 0.5L8 4 0 7.5z" />
            </marker>
          ))}
          <g class="scene" transform={transform.toString()}>
            {backdrop}
            {drawing.nodes.filter(isOnScreen).map((node) => (
              <Block
                key={node.block}
                node={node}
                pick={pick}
                isChosenJoin={chosen?.joins.includes(node.block) === true}
                hasText={transform.k >= LEGIBLE_SCALE}
              />
            ))}
          </g>
        </svg>
      </div>
      <div class="zoom">
        <Button label="Zoom in" icon="plus" kind="bare" onClick={() => scaleBy(1.3)} />
        <Button label="Zoom out" icon="minus" kind="bare" onClick={() => scaleBy(1 / 1.3)} />
        <Button label="Fit" icon="fit" kind="bare" onClick={fit} />
      </div>
    </div>
  );
}

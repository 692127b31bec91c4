import { EditorView, lineNumbers } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { highlighting } from '../editor/highlight.js';
import {
  light,
  lights,
  type Pointing,
  pointing,
  reportPointing,
  type Span,
  scrollTo,
  sourceEditor,
} from '../editor/lights.js';
import { common, readOnly } from '../editor/setup.js';
import { useEditor } from '../editor/use-editor.js';
import { LEVEL_MEANINGS } from '../state/state.js';
import { state } from '../state/store.js';
import { Button, CopyButton, Result } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { duration, grouped, signed } from '../ui/format.js';
import type { Output } from '../worker/build.js';
import { DerivativeBar } from './derivative-bar.js';
import type { Subject } from './subject.js';

/** The pieces of the output that go with what is pointed at, and the source lines that they come from. */
function linked(
  source: EditorView,
  view: EditorView,
  output: Output,
  { side, position }: Pointing,
): (Span & { line: number })[] {
  const { doc } = (side === 'source' ? source : view).state;
  const pointed = doc.lineAt(Math.min(position, doc.length));
  const { links, isMinified } = output;
  const found = [];
  for (let at = 0; at < links.length; at += 3) {
    const [from, to, line] = [links[at], links[at + 1], links[at + 2]];
    const isUnder = isMinified
      ? from <= position && position < to
      : pointed.from <= from && from <= pointed.to;
    if (side === 'source' ? line === pointed.number : isUnder) found.push({ from, to, line });
  }
  return found;
}

function lightBoth(
  source: EditorView,
  view: EditorView,
  output: Output,
  at: Pointing | undefined,
  mayScroll: boolean,
): void {
  const pieces = at ? linked(source, view, output, at) : [];
  const { doc } = source.state;
  const lines = pieces.map(({ line }) => doc.line(Math.min(line, doc.lines)).from);
  light(source, lines);
  // Minified text is all one line, so there its pieces are lit.
  if (output.isMinified) light(view, [], pieces);
  else
    light(
      view,
      pieces.map(({ from }) => from),
    );
  if (!mayScroll || !at?.isCursor || pieces.length === 0) return;
  if (at.side === 'source')
    scrollTo(view, output.isMinified ? pieces[0].from : view.state.doc.lineAt(pieces[0].from).from);
  else scrollTo(source, lines[0]);
}

function Code({ output, isCurrent }: { output: Output; isCurrent: boolean }): JSX.Element {
  const { code, isMinified } = output;
  const [parent, view] = useEditor(
    code,
    () => [
      common('Output'),
      readOnly,
      highlighting('wgsl'),
      lineNumbers(),
      lights,
      reportPointing('output'),
      isMinified ? EditorView.lineWrapping : [],
    ],
    isMinified,
  );
  const source = sourceEditor.value;
  useLayoutEffect(() => {
    if (!view || !source || !isCurrent || view.state.doc.length !== code.length) return undefined;
    const first = pointing.peek();
    const stop = pointing.subscribe((at) => lightBoth(source, view, output, at, at !== first));
    return () => {
      stop();
      for (const editor of [source, view]) light(editor, []);
    };
  }, [view, source, output, isCurrent]);
  return <div class={isMinified ? 'editor output minified' : 'editor output'} ref={parent} />;
}

function Saving({ label, before, after }: { label: string; before: number; after: number }): JSX.Element {
  return (
    <span class="stat">
      <small>{label}</small>
      <span>
        {grouped(before)} → <b>{grouped(after)}</b>
      </span>
      {before > 0 && (
        <em class={after < before ? 'good' : ''}>{signed(Math.round((100 * (after - before)) / before))}%</em>
      )}
    </span>
  );
}

function save({ code, isMinified }: Output): void {
  const stem = state.value.name.replace(/\.\w+$/, '') || 'shader';
  download(`${stem}.${isMinified ? 'min' : 'opt'}.wgsl`, code, 'text/wgsl');
}

export function OutputView({ build, refusal, valid }: Subject): JSX.Element {
  // While the source has errors the last output stays, faded, so that the pane does not flash at each key.
  const last = useRef<Output>(undefined);
  last.current = build.value?.output ?? last.current;
  const output = last.current;
  const { level } = state.value.tuning;
  const isCurrent = build.isCurrent && build.value?.output !== undefined;
  return (
    <Result isCurrent={isCurrent} error={refusal}>
      {output && (
        <>
          <div class="bar sizes">
            <Saving label="Bytes" before={output.before.bytes} after={output.after.bytes} />
            <Saving label="Gzipped" before={output.before.gzipped} after={output.after.gzipped} />
            <span class="spacer" />
            <CopyButton
              label="Copy"
              icon="copy"
              kind="tight"
              disabled={!isCurrent}
              text={() => output.code}
            />
            <Button
              label="Download"
              icon="download"
              kind="tight"
              disabled={!isCurrent}
              onClick={() => save(output)}
            />
          </div>
          <DerivativeBar valid={valid} />
          <Code output={output} isCurrent={isCurrent} />
          <p class="foot">
            <span>
              O{level}: {LEVEL_MEANINGS[level].toLowerCase()}
            </span>
            <span>Compiled in {duration(output.milliseconds)}</span>
            {output.links.length > 0 && <span>Point at a line to light its counterpart</span>}
          </p>
        </>
      )}
    </Result>
  );
}

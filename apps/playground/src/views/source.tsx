import { EditorView, lineNumbers, placeholder } from '@codemirror/view';
import type { Diagnostic } from '@lanewise/compiler';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { assistance } from '../editor/assist.js';
import { analysisGutter, describeMark, SYMBOLS, showMarks } from '../editor/gutter.js';
import { highlighting } from '../editor/highlight.js';
import { cursorLine, lights, pointing, reportPointing, sourceEditor } from '../editor/lights.js';
import { notesGutter } from '../editor/notes.js';
import { applyEdit, problems, showProblems } from '../editor/problems.js';
import { common, editing, readOnly } from '../editor/setup.js';
import { useEditor } from '../editor/use-editor.js';
import { complain, edit, open, state, update } from '../state/store.js';
import { Button, Check } from '../ui/controls.js';
import { classes, counted } from '../ui/format.js';
import { useQuery } from '../ui/use-query.js';
import { analyst, compiler } from '../worker/channel.js';
import { gutterDelay } from './delays.js';
import { ProblemList } from './problem-list.js';
import type { Subject } from './subject.js';

const showsGutter = signal(true);

async function editAsWgsl(): Promise<void> {
  const { source, name } = state.value;
  try {
    const text = await compiler.call('toWgsl', [source]);
    if (state.value.source === source)
      open({ ...state.value, source: text, name: name.replace(/\.spv$/i, '.wgsl') });
  } catch (error) {
    complain((error as Error).message);
  }
}

function verdictOf(diagnostics: readonly Diagnostic[]): JSX.Element {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return <span class="error">✕ {counted(errors, 'error')}</span>;
  if (diagnostics.length > 0) return <span class="warning">▲ {counted(diagnostics.length, 'warning')}</span>;
  return <span class="good">✓ Valid</span>;
}

export function SourcePane({ build, lens, valid, refusal }: Subject): JSX.Element {
  const { source, name } = state.value;
  const isBinary = typeof source !== 'string';
  const listing = useQuery(compiler, 'listing', isBinary && valid ? [valid] : undefined);
  const [parent, view] = useEditor(isBinary ? (listing.value ?? '') : source, () => [
    isBinary
      ? [readOnly, highlighting('ir')]
      : [editing, assistance, highlighting('wgsl'), placeholder('Type WGSL, or drop a .wgsl or .spv file.')],
    common('Source'),
    lineNumbers(),
    analysisGutter,
    notesGutter,
    problems,
    lights,
    EditorView.updateListener.of(({ docChanged, state: { doc, selection } }) => {
      if (docChanged && !isBinary) edit({ source: doc.toString() });
      cursorLine.value = doc.lineAt(selection.main.head).number;
    }),
    reportPointing('source'),
  ]);
  useLayoutEffect(() => {
    pointing.value = undefined;
    cursorLine.value = 1;
    sourceEditor.value = view;
    if (source === '') view?.focus();
  }, [view]);

  const isChecked = build.args?.[0] === source;
  const diagnostics = build.value?.diagnostics ?? [];
  const [picked, setPicked] = useState<Diagnostic>();
  const chosen = picked && diagnostics.includes(picked) ? picked : diagnostics.at(0);
  useLayoutEffect(() => {
    if (view && isChecked && !isBinary) showProblems(view, diagnostics, chosen);
  }, [view, build.value, chosen, isChecked]);

  const wantsMarks = showsGutter.value && valid !== undefined && (!isBinary || listing.isCurrent);
  const marks = useQuery(analyst, 'lineMarks', wantsMarks ? [valid, lens] : undefined, gutterDelay(source));
  const hasNoMarks = refusal !== undefined || marks.error !== undefined;
  useLayoutEffect(() => {
    if (view && (marks.isCurrent || hasNoMarks)) showMarks(view, hasNoMarks ? [] : (marks.value ?? []));
  }, [view, marks.value, marks.isCurrent, hasNoMarks]);
  const mark = marks.isCurrent ? marks.value?.find(({ line }) => line === cursorLine.value) : undefined;

  return (
    <section
      class={classes(
        'pane source',
        !showsGutter.value && 'no-gutter',
        !marks.isCurrent && 'stale-marks',
        !isChecked && 'stale-problems',
      )}
      aria-label="Shader"
    >
      <div class="bar head">
        <input
          class="file-name"
          aria-label="File name"
          spellcheck={false}
          value={name}
          onInput={({ currentTarget }) => update({ name: currentTarget.value })}
        />
        <span class="verdict" role="status">
          {isChecked ? verdictOf(diagnostics) : (build.error ?? 'Checking…')}
        </span>
        <span class="spacer" />
        {isBinary && <Button label="Edit as WGSL" disabled={!valid} onClick={editAsWgsl} />}
        <Check
          label="Gutter"
          value={showsGutter.value}
          onChange={(value) => {
            showsGutter.value = value;
          }}
        />
      </div>
      <div class="editor" ref={parent} />
      {diagnostics.length > 0 && (
        <ProblemList
          {...{ diagnostics, isBinary, chosen }}
          onChoose={setPicked}
          onFix={view && isChecked && !isBinary ? (edit) => applyEdit(view, edit) : undefined}
        />
      )}
      {showsGutter.value && diagnostics.every(({ severity }) => severity !== 'error') && (
        <p class="foot line-facts" title={mark && describeMark(mark)} aria-live="polite">
          {mark ? (
            `Line ${mark.line}: ${describeMark(mark).replace('\n', '. ').replace('\n', ' ').replaceAll('\n', ' ← ')}`
          ) : (
            <>
              <span>{marks.error ?? `Live registers, ${lens.tuning ? 'optimised' : 'as written'}`}</span>
              <span>
                <b class="divergent">{SYMBOLS.branch}</b> divergent branch
              </span>
              <span>
                <b class="divergent">{SYMBOLS.loop}</b> divergent loop
              </span>
            </>
          )}
        </p>
      )}
    </section>
  );
}

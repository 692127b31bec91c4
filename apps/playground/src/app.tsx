import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { VIEWS, type View } from './state/state.js';
import { opening, state, update } from './state/store.js';
import { Header, NoticeBar } from './ui/header.js';
import { Splitter } from './ui/splitter.js';
import { useQuery } from './ui/use-query.js';
import { DebugView } from './views/debug.js';
import { GraphView } from './views/graph.js';
import { OutputView } from './views/output.js';
import { PipelineView } from './views/pipeline.js';
import { RegistersView } from './views/registers.js';
import { RunView } from './views/run.js';
import { SourcePane } from './views/source.js';
import type { Subject } from './views/subject.js';
import { TuneView } from './views/tune.js';
import { compiler } from './worker/channel.js';

/** How long typing must pause before the shader is compiled, in milliseconds. */
const TYPING_PAUSE = 80;

const PANELS: Record<View, { title: string; Panel: (subject: Subject) => JSX.Element }> = {
  output: { title: 'Output', Panel: OutputView },
  pipeline: { title: 'Pipeline', Panel: PipelineView },
  graph: { title: 'Graph', Panel: GraphView },
  registers: { title: 'Registers', Panel: RegistersView },
  run: { title: 'Run', Panel: RunView },
  debug: { title: 'Debug', Panel: DebugView },
  tune: { title: 'Tune', Panel: TuneView },
};

function Tabs({ view }: { view: View }): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = VIEWS.indexOf(view);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % VIEWS.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    update({ view: VIEWS.at(to) });
    document.getElementById(`tab-${VIEWS.at(to)}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
      {VIEWS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === view}
          aria-controls={name === view ? `panel-${name}` : undefined}
          tabIndex={name === view ? 0 : -1}
          onClick={() => update({ view: name })}
        >
          {PANELS[name].title}
        </button>
      ))}
    </div>
  );
}

/** All that is shown of one opened shader. A view that has been shown keeps its state, but gets no source while hidden. */
function Workspace({ splitter }: { splitter: JSX.Element }): JSX.Element {
  const { source, tuning, view, optimised, scope } = state.value;
  const build = useQuery(compiler, 'build', [source, view === 'output' ? tuning : undefined], TYPING_PAUSE);
  const lensTuning = optimised ? tuning : undefined;
  const lens = useMemo(() => ({ tuning: lensTuning, scope }), [lensTuning, scope]);
  const verdict = build.args?.[0] === source ? build.value : undefined;
  const subject: Subject = {
    build,
    lens,
    valid: verdict?.ok ? source : undefined,
    refusal:
      build.error ??
      (verdict?.ok === false ? 'Waiting for the errors in the source to be fixed.' : undefined),
  };
  const [visited] = useState(() => new Set<View>());
  visited.add(view);
  return (
    <>
      <SourcePane {...subject} />
      {splitter}
      <section class="pane" aria-label="Results">
        <Tabs view={view} />
        {VIEWS.filter((name) => visited.has(name)).map((name) => {
          const { Panel } = PANELS[name];
          return (
            <div
              key={name}
              class="panel"
              id={`panel-${name}`}
              role="tabpanel"
              aria-labelledby={`tab-${name}`}
              hidden={name !== view}
            >
              <Panel {...subject} valid={name === view ? subject.valid : undefined} />
            </div>
          );
        })}
      </section>
    </>
  );
}

export function App(): JSX.Element {
  const [share, setShare] = useState<number>();
  return (
    <>
      <Header />
      <NoticeBar />
      <main style={share === undefined ? undefined : { '--split': `${share}%` }}>
        <Workspace key={opening.value} splitter={<Splitter share={share ?? 46} onChange={setShare} />} />
      </main>
    </>
  );
}

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EXAMPLES } from '../examples/index.js';
import logo from '../logo.svg';
import { currentLink } from '../state/persistence.js';
import { LEVEL_MEANINGS, LEVELS, type Tuning } from '../state/state.js';
import { notice, openBlank, openExample, openFile, state, tune } from '../state/store.js';
import { Button, CopyButton, Segments, Select } from './controls.js';
import { DraftMenu } from './draft-menu.js';
import { counted } from './format.js';
import { toggleTheme } from './theme.js';

const MINIFY_OPTIONS: [Tuning['minify'], string][] = [
  [false, 'Off'],
  [true, 'Keep interface'],
  ['all', 'All names'],
];

export function Header(): JSX.Element {
  const { source, tuning, view } = state.value;
  const picker = useRef<HTMLInputElement>(null);
  const matches = EXAMPLES.filter(({ state }) => state.source === source);
  const example = EXAMPLES.indexOf(matches.find(({ state }) => state.view === view) ?? matches[0]);
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width="22" height="22" />
        <span>Lanewise</span>
      </h1>
      <select
        class="examples"
        aria-label="Examples"
        value={example}
        onChange={({ currentTarget }) => openExample(Number(currentTarget.value))}
      >
        <option value={-1} disabled>
          Examples
        </option>
        {EXAMPLES.map(({ title }, index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
      <DraftMenu />
      <Button label="New" icon="plus" kind="tight" onClick={openBlank} />
      <Button label="Open file" icon="open" kind="tight" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept=".wgsl,.spv"
        hidden
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.[0]) await openFile(input.files[0]);
          input.value = '';
        }}
      />
      <div class="tuning">
        <Segments
          label="Level"
          value={tuning.level}
          options={LEVELS.map((level) => [level, `O${level}`, LEVEL_MEANINGS[level]] as const)}
          onChange={(level) => tune({ level, off: [] })}
        />
        <Select
          label="Minify"
          value={tuning.minify}
          options={MINIFY_OPTIONS}
          onChange={(minify) => tune({ minify })}
        />
        {tuning.off.length > 0 && (
          <Button
            label={`${counted(tuning.off.length, 'pass', 'passes')} off: reset`}
            onClick={() => tune({ off: [] })}
          />
        )}
      </div>
      <CopyButton label="Copy link" icon="link" kind="tight" text={currentLink} />
      <Button label="Switch theme" icon="theme" kind="bare" onClick={toggleTheme} />
    </header>
  );
}

export function NoticeBar(): JSX.Element | null {
  if (!notice.value) return null;
  const { text, isError, action } = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class={isError ? 'notice failed' : 'notice'} role="alert">
      <span>{text}</span>
      {action && <Button label={action.label} onClick={action.run} />}
      <Button label="Dismiss" icon="close" kind="bare" onClick={dismiss} />
    </div>
  );
}

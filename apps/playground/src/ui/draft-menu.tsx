import type { JSX } from 'preact';
import { type Draft, drafts } from '../state/drafts.js';
import { open } from '../state/store.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });
const SHOWN_CHARACTERS = 40;

function titleOf({ state: { name, source }, time }: Draft): string {
  const start =
    typeof source === 'string' ? source.trimStart().slice(0, SHOWN_CHARACTERS).split('\n')[0] : '';
  return [time > 0 && WHEN.format(time), name, start].filter(Boolean).join(' · ');
}

/** Opens one of the texts that the reader has typed or put away. */
export function DraftMenu(): JSX.Element | null {
  const listed = drafts.value;
  if (listed.length === 0) return null;
  const choose = (menu: HTMLSelectElement): void => {
    const chosen = listed.find(({ key }) => key === menu.value);
    menu.value = '';
    if (chosen) open(chosen.state);
  };
  return (
    <select
      class="drafts"
      aria-label="Drafts"
      value=""
      onChange={({ currentTarget }) => choose(currentTarget)}
    >
      <option value="" disabled>
        Drafts
      </option>
      {listed.map((draft) => (
        <option key={draft.key} value={draft.key}>
          {titleOf(draft)}
        </option>
      ))}
    </select>
  );
}

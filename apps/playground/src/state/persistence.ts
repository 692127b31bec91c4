/**
 * Keeps the state in the address, for sharing. Writing that is asynchronous, so a draft in the tab's storage
 * covers a reload in between, and one in the browser's keeps the reader's own text for the next visit.
 */
import { decodeLink, encodeLink, stateFromJson, stateToJson } from './link.js';
import type { State } from './state.js';
import { complain, isOwnText, open, openExample, state } from './store.js';

const KEY = 'lanewise.draft.v1';
const SAVE_DELAY = 400;

type Shelf = 'sessionStorage' | 'localStorage';

interface Draft {
  readonly state: State;
  readonly isOwn: boolean;
  /** The last fragments that the tab had. The draft is at least as new as they are. */
  readonly fragments: readonly string[];
}

let fragments: string[] = [];
let saved: State | undefined;
/** The address is left alone while a link in it is being read. */
let linksBeingRead = 0;

function readDraft(shelf: Shelf): Draft | undefined {
  try {
    const { json, isOwn, fragments } = JSON.parse(window[shelf].getItem(KEY) ?? '');
    return { state: stateFromJson(json), isOwn: isOwn === true, fragments: [...fragments] };
  } catch {
    return undefined;
  }
}

function saveDrafts(): void {
  const draft = { json: stateToJson(state.value), isOwn: isOwnText.value };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...draft, fragments }));
    // An idle tab must not overwrite what was typed in another since.
    if (draft.isOwn && saved !== state.value)
      localStorage.setItem(KEY, JSON.stringify({ ...draft, fragments: [] }));
    saved = state.value;
  } catch {
    // Storage is full or forbidden, and the address still holds the state.
  }
}

function setFragment(fragment: string): void {
  fragments = [fragment, location.hash.slice(1)];
  history.replaceState(null, '', `#${fragment}`);
}

/** Brings the address up to date and gives it. Rejects with a `LinkError` if the state does not fit. */
export async function currentLink(): Promise<string> {
  const written = state.value;
  const isLatest = (): boolean => written === state.value && linksBeingRead === 0;
  try {
    const fragment = await encodeLink(written);
    if (isLatest()) setFragment(fragment);
    return new URL(`#${fragment}`, location.href).href;
  } catch (error) {
    if (isLatest()) setFragment('');
    throw error;
  } finally {
    saveDrafts();
  }
}

async function followLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === '') return;
  linksBeingRead++;
  try {
    const linked = await decodeLink(fragment);
    if (fragment !== location.hash.slice(1)) return;
    fragments = [fragment];
    open(linked);
  } catch (error) {
    complain(`${(error as Error).message} It was not opened, and your own text is unchanged.`);
  } finally {
    linksBeingRead--;
  }
}

/** Restores the state, and keeps it saved from then on. */
export async function startPersistence(): Promise<void> {
  const tab = readDraft('sessionStorage');
  const draft = tab ?? readDraft('localStorage');
  if (draft) open(draft.state, draft.isOwn);
  else openExample(0);
  saved = state.value;
  const [{ type }] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A reload can take the address just before it is rewritten.
  const known = tab?.fragments.slice(0, type === 'reload' ? 2 : 1) ?? [];
  if (known.includes(location.hash.slice(1))) fragments = [location.hash.slice(1)];
  else await followLink();

  const first = state.value;
  let timer: number | undefined;
  state.subscribe((current) => {
    clearTimeout(timer);
    // A state that is too large for a link is reported when the reader asks for one.
    if (current !== first || fragments.length > 0)
      timer = setTimeout(() => currentLink().catch(() => undefined), SAVE_DELAY);
  });
  addEventListener('hashchange', followLink);
  addEventListener('pagehide', saveDrafts);
  document.addEventListener('visibilitychange', saveDrafts);
}

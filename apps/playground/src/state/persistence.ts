/**
 * Keeps the state in the address, for sharing. Writing that is asynchronous, so a copy in the tab's storage
 * covers a reload in between.
 */
import { drafts, refreshDrafts } from './drafts.js';
import { decodeLink, encodeLink, stateFromJson, stateToJson } from './link.js';
import type { State } from './state.js';
import { complain, open, openExample, saveDraft, state } from './store.js';

const KEY = 'lanewise.draft.v1';
const SAVE_DELAY = 400;

interface Tab {
  readonly state: State;
  /** The last fragments that the tab had. The state is at least as new as they are. */
  readonly fragments: readonly string[];
}

let fragments: string[] = [];
/** The address is left alone while a link in it is being read. */
let linksBeingRead = 0;

function readTab(): Tab | undefined {
  try {
    const { json, fragments } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return { state: stateFromJson(json), fragments: [...fragments] };
  } catch {
    return undefined;
  }
}

function save(): void {
  saveDraft();
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ json: stateToJson(state.value), fragments }));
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
    save();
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
  const tab = readTab();
  const last = tab ?? drafts.value.find(({ isOwn }) => isOwn);
  if (last) open(last.state);
  else openExample(0);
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
  addEventListener('storage', refreshDrafts);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
}

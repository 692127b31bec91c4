/**
 * The reader's texts, in the browser's storage. Each has a key of its own, and only the page that made a key
 * writes to it, so neither a reload nor another tab can write over one.
 */
import { signal } from '@preact/signals';
import { stateFromJson, stateToJson } from './link.js';
import type { State } from './state.js';

const PREFIX = 'lanewise.draft.';
/** Browsers store about five million characters. No draft may push out more than a fifth of that. */
const MAX_EVICTING_LENGTH = 1_000_000;

export interface Draft {
  readonly key: string;
  readonly state: State;
  /** When its text last changed. */
  readonly time: number;
  /** Whether it was typed, and is not just a link or a file that was put away. */
  readonly isOwn: boolean;
}

function readDraft(key: string): Draft[] {
  try {
    const { json, time, isOwn } = JSON.parse(localStorage.getItem(key) ?? '');
    return [{ key, state: stateFromJson(json), time: Number(time) || 0, isOwn: isOwn === true }];
  } catch {
    return [];
  }
}

function readDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(readDraft).sort((a, b) => b.time - a.time);
  } catch {
    return []; // Storage is forbidden.
  }
}

/** Newest first. */
export const drafts = signal<readonly Draft[]>(readDrafts());

export function refreshDrafts(): void {
  drafts.value = readDrafts();
}

export const newDraftKey = (): string => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Whether two states have the same shader and the same job, which are all that can be typed. */
export const haveSameText = (a: Pick<State, 'source' | 'job'>, b: State): boolean =>
  a.job === b.job && a.source.length === b.source.length && String(a.source) === String(b.source);

/** Returns whether it was stored. When storage is full, the oldest drafts make way. */
export function storeDraft(key: string, state: State, isOwn: boolean): boolean {
  const earlier = drafts.value.find((draft) => draft.key === key);
  const time = earlier && haveSameText(earlier.state, state) ? earlier.time : Date.now();
  const text = JSON.stringify({ json: stateToJson(state), time, isOwn });
  const others = drafts.value.filter((draft) => draft !== earlier);
  for (;;) {
    try {
      localStorage.setItem(key, text);
      drafts.value = [{ key, state, time, isOwn }, ...others].sort((a, b) => b.time - a.time);
      return true;
    } catch {
      const oldest = text.length <= MAX_EVICTING_LENGTH ? others.pop() : undefined;
      if (oldest === undefined) return false;
      localStorage.removeItem(oldest.key);
    }
  }
}

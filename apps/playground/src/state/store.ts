import { batch, signal } from '@preact/signals';
import { EXAMPLES } from '../examples/index.js';
import { drafts, haveSameText, newDraftKey, storeDraft } from './drafts.js';
import { sharedEnds } from './shared-ends.js';
import { BLANK, type State, type Tuning, withPlainBreaks } from './state.js';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

export const state = signal<State>(BLANK);
export const notice = signal<Notice | undefined>(undefined);
/** Counts the shaders that have been opened, so that nothing shown of one outlives it. */
export const opening = signal(0);
/** Where this page keeps what has been typed since the shader was opened. */
let draftKey: string | undefined;

export function update(change: Partial<State>): void {
  state.value = { ...state.value, ...change };
}

export function tune(change: Partial<Tuning>): void {
  update({ tuning: { ...state.value.tuning, ...change } });
}

const isExample = (current: State): boolean =>
  current === BLANK || EXAMPLES.some((example) => haveSameText({ ...BLANK, ...example.state }, current));

/** Stores what has been typed. */
export function saveDraft(): void {
  const current = state.value;
  if (draftKey === undefined || current.source === '' || storeDraft(draftKey, current, true)) return;
  draftKey = undefined;
  complain('This browser did not store your text. Copy it or its link before you leave.');
}

/** Makes sure that the text, which is about to be replaced, is among the drafts. */
function putAway(): void {
  const current = state.value;
  saveDraft();
  draftKey = undefined;
  const isKept = isExample(current) || drafts.value.some((draft) => haveSameText(draft.state, current));
  if (!isKept && current.source !== '') storeDraft(newDraftKey(), current, false);
}

/** Whether an edit leaves less than half of the text, as pasting over all of it does. */
function replacesMost(before: string, after: string): boolean {
  const { head, tail } = sharedEnds(before, after);
  return before.length > 1 && 2 * (head + tail) < before.length;
}

export function edit(change: { readonly source: string } | { readonly job: string }): void {
  const { source, job, name } = state.value;
  const isReplaced =
    'job' in change ? replacesMost(job, change.job) : replacesMost(String(source), change.source);
  if (isReplaced) putAway();
  // What is pasted over an example is no longer that example.
  if (isReplaced && 'source' in change && EXAMPLES.some((example) => example.state.name === name))
    update({ name: BLANK.name });
  draftKey ??= newDraftKey();
  update(change);
}

/** Replaces the shader. Unless that was an example, it stays among the drafts and is offered back. */
export function open(next: State): void {
  const previous = state.value;
  const restore = { label: 'Restore my text', run: (): void => open(previous) };
  batch(() => {
    putAway();
    const isOffered = !isExample(previous) && previous.source !== '' && !haveSameText(previous, next);
    notice.value = isOffered
      ? { text: `Opened ${next.name}. Your text is kept under Drafts.`, action: restore }
      : undefined;
    state.value = next;
    opening.value++;
  });
}

/** Reports a failure without withdrawing an offer that the last notice made. */
export function complain(text: string): void {
  notice.value = { text, isError: true, action: notice.value?.action };
}

export const openExample = (index: number): void => open({ ...BLANK, ...EXAMPLES[index].state });

export const openBlank = (): void => open({ ...BLANK, tuning: state.value.tuning });

const MAX_FILE_BYTES = 2 ** 22;

export async function openFile(file: File): Promise<void> {
  const { name, size } = file;
  if (!/\.(wgsl|spv)$/i.test(name)) return complain(`${name} is not a .wgsl or .spv file.`);
  if (size > MAX_FILE_BYTES) return complain(`${name} is over ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  try {
    const source = /\.spv$/i.test(name)
      ? new Uint8Array(await file.arrayBuffer())
      : withPlainBreaks(await file.text());
    const { tuning, view } = state.value;
    open({ ...BLANK, source, name, tuning, view });
  } catch {
    complain(`${name} could not be read.`);
  }
}

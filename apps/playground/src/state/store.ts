import { batch, signal } from '@preact/signals';
import { EXAMPLES } from '../examples/index.js';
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
/** Whether the text is the reader's own work, and not just an example, a file or a link. */
export const isOwnText = signal(false);

export function update(change: Partial<State>): void {
  state.value = { ...state.value, ...change };
}

export function tune(change: Partial<Tuning>): void {
  update({ tuning: { ...state.value.tuning, ...change } });
}

export function edit(source: string): void {
  batch(() => {
    isOwnText.value = true;
    update({ source });
  });
}

/** Replaces the shader. If that puts the reader's own text away, it offers to bring it back. */
export function open(next: State, isOwn = false): void {
  const previous = state.value;
  const restore = { label: 'Restore my text', run: (): void => open(previous, true) };
  batch(() => {
    if (isOwnText.value && previous.source !== next.source)
      notice.value = { text: `Opened ${next.name} in place of your text.`, action: restore };
    else if (isOwn || !notice.value?.action) notice.value = undefined;
    isOwnText.value = isOwn;
    state.value = next;
    opening.value++;
  });
}

/** Reports a failure without withdrawing an offer that the last notice made. */
export function complain(text: string): void {
  notice.value = { text, isError: true, action: notice.value?.action };
}

export const openExample = (index: number): void => open({ ...BLANK, ...EXAMPLES[index].state });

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

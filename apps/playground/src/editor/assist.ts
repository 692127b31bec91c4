/** Hover and completion, as the language server gives them. */
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { analyst, assistant } from '../worker/channel.js';

const NAME = /[\p{XID_Continue}]*$/u;

const element = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

async function hoverAt(view: EditorView, position: number): Promise<Tooltip | null> {
  const { doc } = view.state;
  const found = await analyst.call('hover', [doc.toString(), position]);
  if (!found || view.state.doc !== doc) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'hover' });
  dom.append(element('code', found.code), ...found.notes.map((note) => element('p', note)));
  return { pos: found.start, end: found.end, above: true, create: () => ({ dom }) };
}

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !/[\p{XID_Continue}.@]$/u.test(state.sliceDoc(Math.max(0, pos - 2), pos))) return null;
  const found = await assistant.call('completions', [state.doc.toString(), pos]);
  if (!found) return null;
  const options = found.items.map(({ label, kind, detail }, at) => ({
    label,
    type: kind,
    detail,
    boost: -99 * (at / found.items.length),
  }));
  return { from: found.start, options, validFor: (typed) => NAME.exec(typed)?.[0] === typed };
}

export const assistance: Extension = [
  hoverTooltip(hoverAt, { hideOnChange: true }),
  autocompletion({ override: [complete], icons: false }),
];

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentService } from '@codemirror/language';
import { nextDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
} from '@codemirror/view';
import { withPlainBreaks } from '../state/state.js';

export const common = (label: string): Extension => [
  highlightSpecialChars(),
  drawSelection(),
  search({ top: true }),
  keymap.of([...defaultKeymap, ...searchKeymap]),
  EditorView.contentAttributes.of({ 'aria-label': label }),
];

/** The cursor still moves, so that the text can be read by keyboard, but no on-screen keyboard opens. */
export const readOnly: Extension = [
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ inputmode: 'none' }),
];

/** One step deeper after an opening bracket, and one less before a closing one. */
const indentByBrackets = indentService.of((context, position) => {
  const { text, from } = context.lineAt(position, -1);
  const above = position > from || from === 0 ? { text, from } : context.lineAt(from - 1);
  const opens = /[{([]\s*$/.test(above.text);
  const closes = /^\s*[})\]]/.test(context.textAfterPos(position));
  return Math.max(0, context.lineIndent(above.from, -1) + (Number(opens) - Number(closes)) * context.unit);
});

/** The editor does this itself only for an Escape that does nothing else, such as dropping a selection. */
function releaseTab(view: EditorView): boolean {
  view.setTabFocusMode(2000);
  return false;
}

export const editing: Extension = [
  history(),
  closeBrackets(),
  bracketMatching(),
  highlightActiveLineGutter(),
  indentByBrackets,
  Prec.highest(keymap.of([{ key: 'Escape', run: releaseTab }])),
  keymap.of([...closeBracketsKeymap, ...historyKeymap, indentWithTab, { key: 'F8', run: nextDiagnostic }]),
  EditorView.clipboardInputFilter.of(withPlainBreaks),
  EditorView.contentAttributes.of({ 'aria-description': 'Tab indents. Press Escape and then Tab to leave.' }),
  EditorState.languageData.of(() => [
    {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      closeBrackets: { brackets: ['(', '[', '{'] },
      indentOnInput: /^\s*\}$/,
    },
  ]),
];

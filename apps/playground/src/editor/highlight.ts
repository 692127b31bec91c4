/**
 * Colours WGSL and IR text. Only what is on screen is read, but for one quick scan for comments, so a keystroke
 * costs much the same in any file.
 */
import { type Extension, RangeSetBuilder } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';

const anyOf = (words: string): string => `\\b(?:${words.replaceAll(' ', '|')})\\b`;

const TYPE = anyOf(
  'bool [iuf]32 f16 vec[234][iufh]? mat[234]x[234][fh]? array atomic ptr buffer sampler(?:_comparison)? texture_\\w+',
);
const NUMBER = `${anyOf('true false')}|\\b0[xX][\\da-fA-F.]+(?:[pP][+-]?\\d+)?[iufh]?|(?:\\b\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?[iufh]?`;
const NAME = '[\\p{XID_Start}_]\\p{XID_Continue}*';

/** The first pattern that matches gives the class. `plain` takes a whole name, so that no part of it matches. */
const GRAMMARS = {
  wgsl: {
    attribute: `@${NAME}`,
    keyword: anyOf(
      'alias break case const const_assert continue continuing default diagnostic discard else enable fn for if let loop override requires return struct switch var while',
    ),
    type: TYPE,
    number: NUMBER,
    call: `${NAME}(?=\\s*\\()`,
    plain: NAME,
  },
  ir: {
    attribute: '@[\\w.]+',
    keyword: anyOf('branch continuing fn jump loop merge override phi return struct switch unreachable var'),
    type: TYPE,
    number: NUMBER,
    call: `(?<== )${NAME}|${anyOf('store call discard')}`,
    plain: `%[\\w.]+|${NAME}(?:\\.\\w+)?`,
  },
};

/** The start and end of each comment. Block comments nest. */
function commentsIn(text: string): number[] {
  const comments: number[] = [];
  const outside = /\/\/.*|\/\*/g;
  const inside = /\/\*|\*\//g;
  for (let start = outside.exec(text); start; start = outside.exec(text)) {
    inside.lastIndex = outside.lastIndex;
    for (let depth = Number(start[0] === '/*'); depth > 0; ) {
      const found = inside.exec(text);
      depth = found ? depth + (found[0] === '/*' ? 1 : -1) : 0;
      outside.lastIndex = found ? inside.lastIndex : text.length;
    }
    comments.push(start.index, outside.lastIndex);
  }
  return comments;
}

/** Decorations that are made afresh for the part of the text that is on screen. */
export function onScreen(decorate: (view: EditorView) => DecorationSet): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.decorations = decorate(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

export function highlighting(language: keyof typeof GRAMMARS): Extension {
  const rules = Object.entries(GRAMMARS[language]);
  const token = new RegExp(rules.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');
  const marks = rules.map(([kind]) =>
    kind === 'plain' ? undefined : Decoration.mark({ class: `tok-${kind}` }),
  );
  const comment = Decoration.mark({ class: 'tok-comment' });

  return onScreen((view) => {
    const text = view.state.sliceDoc(0, view.viewport.to);
    const comments = commentsIn(text);
    const builder = new RangeSetBuilder<Decoration>();
    const addCode = (from: number, to: number): void => {
      for (const match of text.slice(from, to).matchAll(token)) {
        const mark = marks[match.lastIndexOf(match[0]) - 1];
        if (mark) builder.add(from + match.index, from + match.index + match[0].length, mark);
      }
    };
    for (const { from, to } of view.visibleRanges) {
      let at = from;
      for (let next = 0; next < comments.length && comments[next] < to; next += 2) {
        if (comments[next + 1] <= at) continue;
        const start = Math.max(at, comments[next]);
        addCode(at, start);
        at = Math.min(to, comments[next + 1]);
        builder.add(start, at, comment);
      }
      addCode(at, to);
    }
    return builder.finish();
  });
}

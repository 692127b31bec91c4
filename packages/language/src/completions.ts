import { builtinByName, type Op, overloadCandidates, type Type, vectorType } from '@lanewise/ir';
import { lazy } from '@lanewise/tables';
import { lexicon } from '@lanewise/wgsl';
import { openBrackets } from './calls.js';
import { typeText } from './describe.js';
import { declarationsIn } from './mentions.js';
import { typeBefore } from './operand.js';
import { completionOf, importCompletions } from './path-completions.js';
import type { Completion } from './results.js';
import type { Cursor } from './unit.js';
import type { Workspace } from './workspace.js';

const listed = (labels: readonly string[], kind: Completion['kind']): Completion[] =>
  labels.map((label) => ({ label, kind }));

const predeclared = lazy((): Completion[] => {
  const { builtins, types, keywords } = lexicon();
  const functions = builtins.map((label): Completion => {
    const [first] = overloadCandidates(builtinByName(label) as Op, []);
    return { label, kind: 'function', detail: first.slice(label.length).replace(/, where .*/, '') };
  });
  return [...functions, ...listed(types, 'type'), ...listed(keywords, 'keyword')];
});

/** Each component, the usual runs of them, and each way to go on from the swizzle that is typed. */
function swizzles(count: number, typed: string): string[] {
  const all = ['xyzw', 'rgba'].flatMap((names) => {
    const letters = [...names.slice(0, count)];
    const runs = letters.map((_, i) => names.slice(0, i + 1));
    const goesOn =
      typed !== '' && typed.length <= 4 && [...typed].every((letter) => letters.includes(letter));
    const longer = typed.length < 4 ? letters.map((letter) => typed + letter) : [];
    return [...letters, ...runs, ...(goesOn ? [typed, ...longer] : [])];
  });
  return [...new Set(all)];
}

function membersOf(type: Type, typed: string): Completion[] {
  if (type.kind === 'struct')
    return type.members.map(({ name, type }) => ({ label: name, kind: 'member', detail: typeText(type) }));
  if (type.kind !== 'vector') return [];
  return swizzles(type.count, typed).map((label) => ({
    label,
    kind: 'member',
    detail: typeText(label.length === 1 ? type.element : vectorType(type.element, label.length)),
  }));
}

function namesInScope(cursor: Cursor): Completion[] {
  const { unit, module } = cursor;
  const declared = [...cursor.locals(), ...declarationsIn(module)].map((node) =>
    completionOf({ unit, node }),
  );
  const imported = module.imports.map(
    ({ name: { text, global } }): Completion =>
      global ? { ...completionOf({ unit, node: global }), label: text } : { label: text, kind: 'module' },
  );
  const byName = new Map<string, Completion>();
  for (const item of [...declared, ...imported, ...predeclared()])
    if (!byName.has(item.label)) byName.set(item.label, item);
  return [...byName.values()];
}

const INTRODUCES_NAME = ['let', 'var', 'const', 'override', 'fn', 'struct', 'alias', 'as'];

/** The first token of the directive or statement that a cursor is in. */
function leadingToken(cursor: Cursor): string | undefined {
  let first: string | undefined;
  for (const { text } of cursor.tokensBefore()) {
    if (text === ';' || text === '{' || text === '}') break;
    first = text;
  }
  return first;
}

/** What may stand at a cursor. */
export function completionsAt(workspace: Workspace, cursor: Cursor): Completion[] {
  const { word, offset, unit } = cursor;
  const typed = unit.textOf({ start: word.start, end: offset });
  if (cursor.isInComment || /^\d/.test(typed)) return [];
  const previous = cursor.tokensBefore().next().value;
  // The period of `1.` is part of a number.
  if (previous && previous.end >= word.start && /^\.?\d/.test(previous.text)) return [];
  const words = lexicon();
  if (previous?.text === '.') return membersOf(typeBefore(cursor, previous), typed);
  if (previous?.text === '@') return listed(words.attributes, 'keyword');
  if (previous && INTRODUCES_NAME.includes(previous.text)) return [];
  const imports = importCompletions(workspace, cursor);
  if (imports) return imports;

  const leading = leadingToken(cursor);
  if (leading === 'enable') return listed(words.extensions, 'enumerant');
  if (leading === 'requires') return listed(words.languageFeatures, 'enumerant');
  const open = openBrackets(cursor).next().value;
  const choices = open?.head && !cursor.lookUp(open.head.text) && words.attributeWords.get(open.head.text);
  if (open && choices) return listed(choices[open.commas.length] ?? [], 'enumerant');

  const names = namesInScope(cursor);
  // A template list that is not closed yet reads as a comparison.
  const mayBeTemplate = previous?.text === '<' || previous?.text === ',';
  if (mayBeTemplate) return [...names, ...listed(words.enumerants, 'enumerant')];
  const isType = previous?.text === '->' || previous?.text === ':';
  return isType
    ? names.filter(({ kind }) => kind === 'type' || kind === 'struct' || kind === 'module')
    : names;
}

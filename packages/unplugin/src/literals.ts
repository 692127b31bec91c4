import { type ParserPlugin, parse } from '@babel/parser';

/** A stretch of a script, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A marked template literal that is a whole shader. Its span runs from the mark to the closing backtick. */
export interface MarkedLiteral extends Span {
  /** The string that the literal gives. */
  readonly text: string;
  /** The offset in the script of an offset in `text`. */
  offsetOf(offset: number): number;
}

/** A mark that cannot be honoured. */
export interface StrayMark extends Span {
  readonly problem: string;
}

export const MARK = 'wgsl:module';

/** As much of Babel's tree as is read here. */
interface Node extends Span {
  readonly type: string;
  readonly quasi?: Node;
  readonly quasis?: readonly { readonly value: { readonly raw: string; readonly cooked: string } }[];
}

function syntaxOf(file: string): ParserPlugin[] {
  const shared: ParserPlugin[] = [
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
  ];
  // In a .ts file `<T>x` is a cast, so only the others may hold JSX.
  if (/\.[cm]?ts$/.test(file)) return [...shared, 'typescript'];
  return file.endsWith('.tsx') ? [...shared, 'typescript', 'jsx'] : [...shared, 'jsx'];
}

/** Each template literal by where it starts, and which of them have tags. */
function templatesIn(program: object): { templates: Map<number, Node>; tagged: Set<Node | undefined> } {
  const templates = new Map<number, Node>();
  const tagged = new Set<Node | undefined>();
  for (const pending = [program]; pending.length > 0; ) {
    const node = pending.pop() as Node;
    if (node.type === 'TemplateLiteral') templates.set(node.start, node);
    if (node.type === 'TaggedTemplateExpression') tagged.add(node.quasi);
    for (const child of Object.values(node))
      if (typeof child === 'object' && child !== null) pending.push(child);
  }
  return { templates, tagged };
}

/** Finds what each mark in a script stands before. Throws Babel's `SyntaxError`, which has `pos`, if it cannot be parsed. */
export function findMarks(script: string, file: string): (MarkedLiteral | StrayMark)[] {
  const { program, comments } = parse(script, {
    sourceType: 'unambiguous',
    plugins: syntaxOf(file),
    errorRecovery: true,
    attachComment: false,
  });
  const { templates, tagged } = templatesIn(program);
  const blank = /\s*/y;
  return (comments ?? [])
    .filter(({ type, value }) => type === 'CommentBlock' && value.trim() === MARK)
    .map((comment) => {
      const { start, end } = comment as Span;
      blank.lastIndex = end;
      blank.test(script);
      const template = templates.get(blank.lastIndex);
      if (!template?.quasis) return { start, end, problem: 'no untagged template literal follows this mark' };
      if (tagged.has(template))
        return { start, end, problem: 'this literal has a tag, which may change its text' };
      if (template.quasis.length > 1) {
        return {
          start,
          end,
          problem: 'this literal has substitutions, so its text is not known until it runs',
        };
      }
      const offsetOf = (offset: number): number => skipUnits(script, template.start + 1, offset);
      return { start, end: template.end, text: template.quasis[0].value.cooked, offsetOf };
    });
}

/** One escape, line end or code unit of a literal. The groups are a line continuation and a code point. */
const PIECE = /(\\(?:\r\n|[\n\r\u2028\u2029]))|\\u\{(\w+)\}|\\u\w{4}|\\x\w{2}|\r\n|\\?./sy;

/** The offset in `script` reached from `start` once a literal has given `count` code units. */
function skipUnits(script: string, start: number, count: number): number {
  let offset = start;
  for (let given = 0; ; offset = PIECE.lastIndex) {
    PIECE.lastIndex = offset;
    const piece = PIECE.exec(script);
    if (!piece) return offset;
    const [, continuation, codePoint] = piece;
    if (continuation) continue;
    given += codePoint && Number.parseInt(codePoint, 16) > 0xffff ? 2 : 1;
    if (given > count) return offset;
  }
}

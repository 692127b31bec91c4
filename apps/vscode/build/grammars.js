// The TextMate grammars. Their lists of words are the compiler's own.
import { lexicon } from '@lanewise/wgsl';

const { keywords, types, builtins, enumerants } = lexicon();
const DECLARING = ['alias', 'const', 'fn', 'let', 'override', 'struct', 'var'];
const BOOLEANS = ['true', 'false'];
const NAME = String.raw`[_\p{L}][_\p{L}\p{N}\p{M}]*`;
const DIGITS = String.raw`0[xX][\h.]+(?:[pP][-+]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`;

const anyOf = (words) => String.raw`\b(?:${words.join('|')})\b`;
const rule = (scope, match) => ({ name: `${scope}.wgsl`, match });
const parts = (match, ...scopes) => ({
  match,
  captures: Object.fromEntries(scopes.map((scope, i) => [i + 1, { name: `${scope}.wgsl` }])),
});

const patterns = [
  rule('comment.line.double-slash', '//.*'),
  { include: '#comment' },
  parts(String.raw`^\s*(#\s*\w+)\s*("[^"]*"|<[^>]*>)?`, 'keyword.control.directive', 'string.quoted'),
  rule('keyword.control.directive', String.raw`@\s*(?:if|elif|else)\b`),
  rule('entity.other.attribute-name', String.raw`@\s*${NAME}`),
  parts(String.raw`\b(fn)\s+(${NAME})`, 'storage.type', 'entity.name.function'),
  parts(String.raw`\b(struct|alias)\s+(${NAME})`, 'storage.type', 'entity.name.type'),
  rule('constant.numeric', String.raw`(?<![\w.])(?:${DIGITS})[iufh]?`),
  rule('variable.other.property', String.raw`(?<=\.)${NAME}`),
  rule('storage.type', anyOf(DECLARING)),
  rule('constant.language', anyOf(BOOLEANS)),
  rule('keyword.control', anyOf([...keywords, 'import', 'as', 'package', 'super'])),
  rule('entity.name.namespace', `${NAME}(?=::)`),
  rule('support.type', anyOf(types)),
  rule('support.function', String.raw`${anyOf(builtins)}(?=\s*\(|<)`),
  rule('storage.modifier', String.raw`${anyOf(enumerants)}(?=\s*[,>])`),
  rule('entity.name.function', String.raw`${NAME}(?=\s*\()`),
  rule('variable.other.constant', String.raw`\b[A-Z][A-Z\d_]+\b`),
  rule('entity.name.type', String.raw`\b[A-Z]\w*`),
  rule('variable.other', NAME),
  rule('keyword.operator', '[-+*/%&|^!~=<>]'),
];

const inScript = [{ include: 'source.ts#template-substitution-element' }, { include: 'source.wgsl' }];
const embedded = { contentName: 'meta.embedded.block.wgsl' };

export const grammars = {
  wgsl: {
    scopeName: 'source.wgsl',
    patterns,
    repository: {
      // Block comments nest.
      comment: {
        name: 'comment.block.wgsl',
        begin: String.raw`/\*`,
        end: String.raw`\*/`,
        patterns: [{ include: '#comment' }],
      },
    },
  },
  wesl: { scopeName: 'source.wesl', patterns: [{ include: 'source.wgsl' }] },
  literal: {
    scopeName: 'inline.wgsl',
    injectionSelector: 'L:source -comment -string -meta.embedded.block.wgsl',
    patterns: [
      {
        ...embedded,
        begin: String.raw`(?:(/\*\s*wgsl(?::module)?\s*\*/)|\b(wgsl))\s*(\x60)`,
        beginCaptures: {
          1: { name: 'comment.block' },
          2: { name: 'entity.name.function' },
          3: { name: 'string.template' },
        },
        end: '`',
        endCaptures: { 0: { name: 'string.template' } },
        // A line comment must not hide the end of the literal.
        patterns: [
          rule('comment.line.double-slash', String.raw`//(?:\\.|[^\x60])*`),
          rule('constant.character.escape', String.raw`\\.`),
          ...inScript,
        ],
      },
    ],
  },
};

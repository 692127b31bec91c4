import { LIMITS } from '../limits.js';
import { quote } from '../report.js';
import { Name } from './ast.js';
import type { Parser } from './parser.js';
import { Token } from './token.js';
import type { Import } from './tree.js';
import { PLAIN_WORD } from './vocabulary.js';

// WESL's paths and imports: https://github.com/wgsl-tooling-wg/wesl-spec/blob/main/Imports.md

const WESL_KEYWORDS = ['as', 'import', 'package', 'super', 'self'];

const seesWord = (p: Parser, word: string): boolean => p.token === Token.Identifier && p.name.text === word;

export const atImport = (p: Parser): boolean => p.options.isDefined !== undefined && seesWord(p, 'import');

/** `package::`, or any number of `super::`. */
function parsePrefix(p: Parser): string[] {
  const path: string[] = [];
  while (seesWord(p, 'super') ? path[0] !== 'package' : seesWord(p, 'package') && path.length === 0) {
    path.push(p.name.text);
    p.advance();
    p.expect(Token.ColonColon, "'::' and a name");
  }
  return path;
}

/** A part of a path. WGSL's reserved words are allowed, since folders have names like `common`. */
function parsePart(p: Parser, earlier: readonly string[]): Name {
  if (earlier.length >= LIMITS.syntaxDepth)
    p.fail('limit-exceeded', p.span, `a path has at most ${LIMITS.syntaxDepth} parts`);
  if (p.token !== Token.Identifier) p.unexpected('the name of a module or a declaration');
  const { name } = p;
  if (WESL_KEYWORDS.includes(name.text))
    p.fail('reserved-word', p.span, `${quote(name.text)} cannot stand here in a path`);
  p.advance();
  return name;
}

/** Reads `a::b::c` as one name, and returns its position in the tree's names. */
export function parsePath(p: Parser): number {
  const path = parsePrefix(p);
  do path.push(parsePart(p, path).text);
  while (p.accept(Token.ColonColon));
  const text = path.join('::');
  p.paths ??= new Map();
  const index = p.paths.get(text) ?? p.tree.names.push(new Name(text, PLAIN_WORD, path)) - 1;
  p.paths.set(text, index);
  return index;
}

/** An `import` statement, as one entry for each name that it brings in. */
export function parseImport(p: Parser): Import[] {
  const imports: Import[] = [];
  p.advance();
  const prefix = parsePrefix(p);
  if (p.token === Token.BraceOpen) parseCollection(p, prefix, imports);
  else parseBranch(p, prefix, imports);
  p.expect(Token.Semicolon, "';' after the import");
  return imports;
}

function parseCollection(p: Parser, prefix: readonly string[], imports: Import[]): void {
  p.open(Token.BraceOpen, "'{'");
  do parseBranch(p, prefix, imports);
  while (p.accept(Token.Comma) && p.token !== Token.BraceClose);
  p.close(Token.BraceClose, "',' or '}'");
}

function parseBranch(p: Parser, prefix: readonly string[], imports: Import[]): void {
  const path = [...prefix];
  for (;;) {
    const { start, end } = p;
    let name = parsePart(p, path);
    path.push(name.text);
    if (!p.accept(Token.ColonColon)) {
      if (seesWord(p, 'as')) {
        p.advance();
        name = parsePart(p, path);
      }
      imports.push({ start, end, path, name });
      return;
    }
    if (p.token === Token.BraceOpen) break;
  }
  parseCollection(p, path, imports);
}

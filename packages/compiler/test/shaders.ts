import { compile } from '../src/index.js';

export const IO = '@group(0) @binding(0) var<storage, read_write> io: array<u32>;';

/** A compute shader over `io`, whose word `i` starts as `i`. */
export const kernel = (body, declarations = '') =>
  `${declarations}\n${IO}\n@compute @workgroup_size(1) fn main() {\n${body}\n}\n`;

/** The text of `count` links, each made from its number. */
export const chain = (count, link) => Array.from({ length: count }, (_, i) => link(i)).join('');

export const CONFIGURATIONS = [
  { level: 0 },
  { level: 1 },
  { level: 2 },
  { level: 3 },
  { level: 's' },
  { level: 's', minify: true },
  { level: 3, minify: 'all' },
];

/** The output at every level, with the IR verified after each pass. */
export const outputsOf = (source) =>
  CONFIGURATIONS.map((options) => compile(source, { ...options, verifyIr: true }).code);

/** The statements of the last function, on one line. */
export function bodyOf(source, options) {
  const { code } = compile(source, { ...options, verifyIr: true });
  const start = code.indexOf('{\n', code.lastIndexOf('fn '));
  return code
    .slice(start + 1, code.lastIndexOf('}'))
    .trim()
    .replace(/\s+/g, ' ');
}

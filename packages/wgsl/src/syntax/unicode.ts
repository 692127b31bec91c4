import { lazy } from '@lanewise/tables';

// WGSL fixes its identifiers to Unicode 14, and a JavaScript engine knows a later version.
// These are the gaps in the identifier characters of Unicode 14 where later versions have added some.
const ADDED_LATER =
  '\\u{88f}-\\u{897}\\u{c5b}-\\u{c5c}\\u{cd7}-\\u{cdc}\\u{cf3}-\\u{cff}\\u{ece}-\\u{ecf}\\u{1acf}-\\u{1aff}' +
  '\\u{1c89}-\\u{1c8f}\\u{1ffd}-\\u{203e}\\u{30fb}\\u{a7cb}-\\u{a7cf}\\u{a7d2}\\u{a7d4}\\u{a7da}-\\u{a7f1}' +
  '\\u{ff5b}-\\u{ff65}\\u{105bd}-\\u{105ff}\\u{1093a}-\\u{1097f}\\u{10d3a}-\\u{10e7f}\\u{10eb2}-\\u{10eff}' +
  '\\u{1123f}-\\u{1127f}\\u{11375}-\\u{113ff}\\u{116ca}-\\u{116ff}\\u{11af9}-\\u{11bff}\\u{11daa}-\\u{11edf}' +
  '\\u{11ef7}-\\u{11faf}\\u{1342f}-\\u{143ff}\\u{14647}-\\u{167ff}\\u{16b90}-\\u{16e3f}\\u{16e80}-\\u{16eff}' +
  '\\u{16ff2}-\\u{16fff}\\u{187f8}-\\u{187ff}\\u{18cd6}-\\u{18cff}\\u{18d09}-\\u{1afef}\\u{1b123}-\\u{1b14f}' +
  '\\u{1b153}-\\u{1b163}\\u{1bc9f}-\\u{1ceff}\\u{1df1f}-\\u{1dfff}\\u{1e02b}-\\u{1e0ff}\\u{1e2fa}-\\u{1e7df}' +
  '\\u{2b739}-\\u{2b73f}\\u{2cea2}-\\u{2ceaf}\\u{2ebe1}-\\u{2f7ff}\\u{3134b}-\\u{e00ff}';

// One character at a time: a repeated group would take stack for each.
const identifierCharacter = lazy(
  () => new RegExp(`^(?![${ADDED_LATER}])(?:([_\\p{XID_Start}])|\\p{XID_Continue})`, 'u'),
);

/** Where the identifier at `start` ends, or `start` if there is none. */
export function unicodeIdentifierEnd(source: string, start: number): number {
  const matchAt = (at: number): RegExpExecArray | null =>
    identifierCharacter().exec(source.slice(at, at + 2));
  if (matchAt(start)?.[1] === undefined) return start;
  let end = start;
  for (let match = matchAt(end); match; match = matchAt(end)) end += match[0].length;
  return end;
}

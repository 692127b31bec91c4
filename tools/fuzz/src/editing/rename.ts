import { compile } from '@lanewise/compiler';
import { select, type Tally } from '@lanewise/conformance';
import { LanguageService } from '@lanewise/language';
import { instructionStarts, type Shader } from '@lanewise/oracles';

const NEW_NAME = 'a_new_name';
/** `OpName`, `OpMemberName` and `OpEntryPoint`, the instructions that hold names. */
const NAMING = [5, 6, 15];

/** A shader as SPIR-V, without its names. */
function nameless(source: string): string {
  const { code: words } = compile(source, { level: 0, target: 'spirv' });
  return instructionStarts(words)
    .filter((at) => !NAMING.includes(words[at] & 0xffff))
    .map((at) => words.subarray(at, at + (words[at] >>> 16)).join())
    .join(';');
}

/** Renames each symbol of a shader in turn, starting from its last mention. At most `most` are tried, evenly spread. */
export async function checkRenames(tally: Tally, { name, source }: Shader, most: number): Promise<void> {
  const service = new LanguageService();
  service.update(name, source);
  const symbols = new Map<number, { name: string; offset: number }>();
  for (const { 0: word, index } of source.matchAll(/\p{XID_Continue}+/gu)) {
    const declared = service.definition(name, index);
    if (declared) symbols.set(declared.start, { name: word, offset: index });
  }
  const before = nameless(source);
  for (const symbol of select([...symbols.values()], { sample: most }))
    await tally.attempt('a rename changes only names', `${name}, ${symbol.name}`, () => {
      const edits = service.rename(name, symbol.offset, NEW_NAME);
      if (!edits.some(({ start }) => start === symbol.offset)) return 'the name at the cursor stays';
      const renamed = edits.reduceRight(
        (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
        source,
      );
      return nameless(renamed) === before ? undefined : 'the code differs';
    });
}

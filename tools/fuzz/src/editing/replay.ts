import { check } from '@lanewise/compiler';
import type { Tally } from '@lanewise/conformance';
import { LineMap } from '@lanewise/ir';
import { LanguageService } from '@lanewise/language';
import type { Random, Shader } from '@lanewise/oracles';

/** Asks all that an editor would after a keystroke, and holds the diagnostics to those of a fresh `check`. */
function faultAfter(
  service: LanguageService,
  file: string,
  text: string,
  cursor: number,
): string | undefined {
  service.update(file, text);
  const lines = new LineMap(text);
  const shown = service
    .diagnostics(file)
    .map(({ start, end, message }) => [lines.locate(start, end), message]);
  const expected = check({ text, fileName: file }).diagnostics.map(({ line, column, length, message }) => [
    { line, column, length },
    message,
  ]);
  if (JSON.stringify(shown) !== JSON.stringify(expected)) return 'the diagnostics are not those of the text';
  service.signatureHelp(file, cursor);
  const spans = [
    service.hover(file, Math.max(cursor - 1, 0)),
    service.completions(file, cursor),
    service.definition(file, cursor),
    ...service.references(file, cursor),
    ...service.symbols(file),
    ...service.hints(file).map(({ offset }) => ({ start: offset, end: offset })),
  ];
  const isOutside = spans.some(
    (span) => span && !(span.start >= 0 && span.start <= span.end && span.end <= text.length),
  );
  return isOutside ? 'a span is outside the text' : undefined;
}

/** Types a shader from its start, and then types some of its lines again in their places. Each takes at most `most` keys. */
export async function checkReplay(
  tally: Tally,
  { name, source }: Shader,
  most: number,
  random: Random,
): Promise<void> {
  const service = new LanguageService({ sourceOf: (fileName, text) => ({ text, fileName }) });
  const type = async (start: number, end: number, rest: string): Promise<void> => {
    for (let cursor = start; cursor <= end; cursor++)
      await tally.attempt('a keystroke leaves true answers', `${name}, typing ${start} to ${cursor}`, () =>
        faultAfter(service, name, source.slice(0, cursor) + rest, cursor),
      );
  };
  await type(0, Math.min(source.length, most), '');
  let keys = 0;
  for (const { 0: line, index } of random.shuffled([...source.matchAll(/\S.*/g)])) {
    if (keys >= most) break;
    const end = index + line.length;
    await type(index, Math.min(end, index + most - keys), source.slice(end));
    keys += line.length;
  }
}

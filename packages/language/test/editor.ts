import { type Host, LanguageService, type Place } from '@lanewise/language';

/** A service over some files, of which the one with a `|` is open. The mark is the cursor. */
export function editor(marked: string | Record<string, string>, settings = {}, more: Host = {}) {
  const given = typeof marked === 'string' ? { 'main.wgsl': marked } : marked;
  const [file, text] =
    Object.entries(given).find(([, text]) => text.includes('|')) ?? Object.entries(given)[0];
  const files = { ...given, [file]: text.replace('|', '') };
  const readFile = (name: string) => files[name];
  const service = new LanguageService({
    readFile,
    listFiles: () => Object.keys(files),
    listFolder: (folder) =>
      Object.keys(files)
        .filter((name) => folder === '' || name.startsWith(`${folder}/`))
        .map((name) => name.slice(folder ? folder.length + 1 : 0).replace(/\/.*/, '/')),
    sourceOf: (fileName, text) => ({ ...settings, text, fileName, readFile }),
    ...more,
  });
  service.update(file, files[file]);
  const at = [file, text.indexOf('|')] as const;
  const show = ({ file, start, end }: Place) => `${file}: ${service.textOf(file)?.slice(start, end)}`;
  return { service, files, file, at, show };
}

export function applyEdits(files: Record<string, string>, edits: readonly (Place & { text: string })[]) {
  const result = { ...files };
  for (const { file, start, end, text } of [...edits].sort((a, b) => b.start - a.start))
    result[file] = result[file].slice(0, start) + text + result[file].slice(end);
  return result;
}

// Each published package's `prepack`: fills the folder that its `publishConfig.directory` names, which pnpm then packs.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { linksOf, replaceLinks } from './markdown.js';
import { type Manifest, publishedMembers, ROOT, readText } from './members.js';

const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const published = publishedMembers();
const folder = published.find((member) => member.manifest.name === manifest.name)?.folder;
const stage = manifest.publishConfig?.directory;
if (!folder || !stage) throw new Error(`${manifest.name} is not set up to be published`);

const put = (path: string, text: string): void => {
  mkdirSync(dirname(join(stage, path)), { recursive: true });
  writeFileSync(join(stage, path), text);
};

/**
 * Within the workspace an enum is `const`, so that its members compile to numbers. A consumer that compiles each
 * file by itself cannot use such a declaration, and gets the object that `preserveConstEnums` leaves.
 */
function stageFiles(into: string): void {
  for (const path of globSync(manifest.files ?? [])) {
    if (!path.endsWith('.d.ts')) cpSync(path, join(into, path));
    else put(path, readFileSync(path, 'utf8').replaceAll('declare const enum ', 'declare enum '));
  }
}

/** The pages of docs/ that the README links to go with it. Any other link becomes text that says where to look. */
function stagePages(readme: string): void {
  const resolve = (page: string, path: string): string => posix.join(posix.dirname(page), path);
  const linked = linksOf(readText(readme)).map(({ path }) => resolve(readme, path));
  const pages = new Set(linked.filter((path) => /^docs\/.*\.md$/.test(path)));
  const stagedPath = (page: string): string => (page === readme ? 'README.md' : page);
  for (const page of pages.add(readme)) {
    const text = replaceLinks(readText(page), ({ text, path, anchor }) => {
      const target = resolve(page, path);
      if (pages.has(target))
        return `[${text}](${posix.relative(posix.dirname(stagedPath(page)), stagedPath(target))}${anchor})`;
      const owner = published.find((member) => `${target}/`.startsWith(`${member.folder}/`));
      return `${text} (${owner ? `see \`${owner.manifest.name}\`` : `\`${target}\` in Lanewise's repository`})`;
    });
    put(stagedPath(page), text);
  }
}

rmSync(stage, { recursive: true, force: true });
stageFiles(stage);
stagePages(`${folder}/README.md`);
cpSync(join(ROOT, 'LICENSE'), join(stage, 'LICENSE'));

const { scripts, devDependencies, publishConfig, ...kept } = manifest;
kept.files = [...(kept.files ?? []), 'docs'];
const withoutSource = (key: string, value: unknown): unknown =>
  key === '@lanewise/source' ? undefined : value;
put('package.json', `${JSON.stringify(kept, withoutSource, 2)}\n`);

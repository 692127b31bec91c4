import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parse } from '@babel/parser';
import { graphFromSuccessors, stronglyConnectedComponents } from '@lanewise/cfg';
import type { Member } from './members.js';

interface Import {
  readonly specifier: string;
  /** Whether it is gone at run time. */
  readonly isTypeOnly: boolean;
}

/** What is read of a node of Babel's tree. */
interface SyntaxNode {
  readonly type?: string;
  readonly value?: unknown;
  readonly source?: SyntaxNode | null;
  readonly argument?: SyntaxNode;
  readonly importKind?: string;
  readonly exportKind?: string;
}

function importsOf(path: string, text: string): Import[] {
  const { program } = parse(text, {
    sourceType: 'module',
    createImportExpressions: true,
    attachComment: false,
    plugins: path.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
  });
  const imports: Import[] = [];
  const pending: object[] = [program];
  while (pending.length > 0) {
    const node = pending.pop() as SyntaxNode;
    const isType = node.type === 'TSImportType';
    const specifier = (isType ? node.argument : node.source)?.value;
    if (typeof specifier === 'string')
      imports.push({ specifier, isTypeOnly: isType || (node.importKind ?? node.exportKind) === 'type' });
    for (const [key, child] of Object.entries(node))
      if (child && typeof child === 'object' && key !== 'loc') pending.push(child);
  }
  return imports;
}

/** The folders in each row of the table of packages in docs/architecture.md, top first. */
export function rowsOf(architecture: string): string[][] {
  const [table] = /^\| Package .*?\n\s*\n/ms.exec(architecture) ?? [''];
  return [...table.matchAll(/^\| (`[^|]*)\|/gm)].map(([, cell]) =>
    [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => (name.includes('/') ? name : `packages/${name}`)),
  );
}

export interface Workspace {
  readonly members: readonly Member[];
  readonly rows: readonly (readonly string[])[];
  /** The text of each source file, by its path from the root. */
  readonly sources: ReadonlyMap<string, string>;
}

const isProduct = ({ folder }: Member): boolean => /^(?:apps|packages)\//.test(folder);

function faultOf(
  { members, rows }: Workspace,
  owner: Member,
  path: string,
  specifier: string,
): string | undefined {
  const { folder, manifest } = owner;
  if (specifier.startsWith('.'))
    return posix.join(path, '..', specifier).startsWith(`${folder}/`) ? undefined : 'is outside its package';
  const isLibrary = folder.startsWith('packages/');
  if (isBuiltin(specifier))
    return isLibrary && !['packages/project', 'packages/test', 'packages/unplugin'].includes(folder)
      ? 'is a Node built-in'
      : undefined;

  const [name] = /^(?:@[^/]+\/)?[^/]+/.exec(specifier) ?? [specifier];
  // An app is bundled, so what it develops with is in its output.
  const declared = {
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
    ...(!isLibrary && manifest.devDependencies),
    // VS Code gives an extension the module `vscode`.
    ...manifest.engines,
  };
  const target = members.find((member) => member.manifest.name === name);
  if (target && !target.manifest.exports?.[`.${specifier.slice(name.length)}`])
    return 'is not an export of that package';
  const rowOf = (member: Member): number => rows.findIndex((row) => row.includes(member.folder));
  if (target && isProduct(owner) && rowOf(target) <= rowOf(owner))
    return 'is not in a lower row of the table of packages';
  return name in declared ? undefined : 'is not a dependency';
}

/** Each import that breaks a rule, and each cycle of files that import each other at run time. */
export function importFaults(workspace: Workspace): string[] {
  const { members, rows, sources } = workspace;
  const faults = members
    .filter((member) => isProduct(member) && !rows.flat().includes(member.folder))
    .map(({ folder }) => `${folder} is not in the table of packages`);
  const paths = [...sources.keys()];
  const stemOf = (path: string): string => path.replace(/\.[jt]sx?$/, '');
  const ids = new Map(paths.map((path, id) => [stemOf(path), id]));
  const edges = [...sources].map(([path, text]) => {
    const owner = members.find(({ folder }) => path.startsWith(`${folder}/`)) as Member;
    return importsOf(path, text).flatMap(({ specifier, isTypeOnly }) => {
      const fault = faultOf(workspace, owner, path, specifier);
      if (fault) faults.push(`${path} imports '${specifier}', which ${fault}`);
      return isTypeOnly || !specifier.startsWith('.')
        ? []
        : (ids.get(stemOf(posix.join(path, '..', specifier))) ?? []);
    });
  });
  const cycles = stronglyConnectedComponents(graphFromSuccessors(edges)).filter((files) => files.length > 1);
  return [
    ...faults,
    ...cycles.map(
      (files) =>
        `these import each other: ${files
          .map((id) => paths[id])
          .sort()
          .join(', ')}`,
    ),
  ];
}

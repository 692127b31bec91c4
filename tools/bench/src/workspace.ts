import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'pnpm-workspace.yaml'))) return folder;
  if (dirname(folder) === folder) throw new Error('Run the benchmark from within the Lanewise checkout.');
  return findRoot(dirname(folder));
}

/** A path within the checkout that the benchmark is run from. */
export const inWorkspace = (path: string): string => join(findRoot(process.cwd()), path);

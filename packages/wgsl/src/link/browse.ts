import { SourceSet } from '@lanewise/ir';
import { Report, STOP } from '../report.js';
import { SyntaxTree } from '../syntax/tree.js';
import { Modules } from './modules.js';
import type { ProjectSource } from './project.js';

/** Where a shader's path to a module leads: the folder of the module's children, and its file if it has one. */
export function findModule(project: ProjectSource, path: readonly string[]): ReturnType<Modules['browse']> {
  const sources = new SourceSet();
  const root = sources.add('', project.fileName);
  try {
    const alone = { ...project, prelude: [] };
    return new Modules(alone, new SyntaxTree(sources), new Report(sources), root, false).browse(path);
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
    return undefined;
  }
}

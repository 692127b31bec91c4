import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import type { Diagnostic, ProjectSource } from '@lanewise/compiler';
import type { Project, Read } from '@lanewise/project';
import type { UnpluginBuildContext } from 'unplugin';
import type { Session } from './session.js';

/** The other files that one module of the bundle depends on. */
export class Surroundings {
  readonly #reads: Read[] = [];

  private constructor(
    readonly session: Session,
    readonly project: Project,
    /** The module's path from the root. A whole path would put the build machine's folders into a source map. */
    readonly name: string,
  ) {}

  static async of(session: Session, file: string): Promise<Surroundings> {
    return new Surroundings(session, await session.project, relative(session.root, file.replace('\0', '')));
  }

  sourceOf<Text extends ProjectSource['text']>(text: Text, variant?: string): Text | ProjectSource {
    return this.project.sourceOf(this.name, text, { variant, onRead: (read) => this.#reads.push(read) });
  }

  /** The file that a diagnostic names, unless that is the module itself. */
  find(name: string | undefined): Read | undefined {
    return this.#reads.find((read) => read.name === name);
  }

  /** After a failure, a file that is missing is watched too, except in Vite, which takes that for a broken import. */
  watch(context: UnpluginBuildContext, diagnostics: readonly Diagnostic[]): void {
    const awaitsFile = !this.session.isVite && diagnostics.some(({ code }) => code === 'file-not-found');
    for (const path of new Set([this.project.configFile, ...this.#reads.map((read) => read.path)]))
      if (path !== undefined && (awaitsFile || existsSync(path))) context.addWatchFile(path);
  }
}

import { readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { SourceSet } from '@lanewise/ir';
import type { Host, Script } from '@lanewise/language';
import { CONFIG_NAMES, findConfig, Project, ProjectError } from '@lanewise/project';
import * as scripts from '@lanewise/scripts';
import type { ProjectSource } from '@lanewise/wgsl';
import { globSync } from 'glob';
import type { Config } from '../config.js';
import { isScript, SCRIPT_EXTENSIONS } from '../input/file.js';
import { MAY_HOLD_WGSL, textsIn } from '../input/shader-texts.js';
import type { SourceFlags } from '../options/source.js';
import { readConfig } from '../plugins/config-file.js';
import { forgetImports, takeImportedFiles } from '../plugins/import.js';

/** The files that the server may read. */
export const WATCHED = `**/*.{wgsl,wesl,toml,${SCRIPT_EXTENSIONS.join(',')}}`;
const SEARCHED = `**/*.{wgsl,wesl,${SCRIPT_EXTENSIONS.join(',')}}`;
/** What is installed or built repeats shaders that are written elsewhere. */
const SKIPPED = ['**/{node_modules,dist,target}/**', '**/*.min.js'];

/** The service's name for a file on disk. */
export const nameOf = (path: string): string => path.replaceAll(sep, '/');

const holds = (folder: string, path: string): boolean => {
  const down = relative(folder, path);
  return down.split(sep)[0] !== '..' && !isAbsolute(down);
};

/** A fault in one file's project must not stop the answers about others. */
function orElse<Result>(work: () => Result, fallback: (error: ProjectError) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProjectError) return fallback(error);
    throw error;
  }
}

interface Setting {
  readonly project: Project;
  readonly config: Config;
  /** Why the config file could not be used. */
  readonly fault?: string;
}

/** The editor's folders as they are on disk. Each file has the nearest config file above it within them. */
export class DiskHost implements Host {
  folders: readonly string[] = [];
  /** By config file, and for '', with none. */
  readonly #settings = new Map<string, Setting>();
  readonly #configOfFolder = new Map<string, string>();
  readonly #configImports = new Set<string>();
  #files: readonly string[] | undefined;
  #texts: readonly string[] | undefined;

  constructor(readonly flags: SourceFlags) {}

  /** Runs the config files of some files, unless they have been run. Returns whether any had not. */
  async load(files: readonly string[]): Promise<boolean> {
    const missing = new Set(
      files.map((file) => this.#configOf(file)).filter((path) => path && !this.#settings.has(path)),
    );
    for (const path of missing) {
      try {
        // It refuses a folder that has two.
        if (this.flags.config === undefined) findConfig(dirname(path));
        this.#settings.set(path, this.#settingFrom(await readConfig(path), path));
      } catch (error) {
        this.#settings.set(path, { ...this.#settingFrom({}), fault: (error as Error).message });
      }
      for (const imported of takeImportedFiles()) this.#configImports.add(nameOf(imported));
    }
    return missing.size > 0;
  }

  isSetting(file: string): boolean {
    const name = basename(file);
    return name === 'wesl.toml' || CONFIG_NAMES.includes(name) || this.#configImports.has(file);
  }

  forgetSettings(): void {
    this.#settings.clear();
    this.#configOfFolder.clear();
    forgetImports();
  }

  forgetFiles(): void {
    this.#files = this.#texts = undefined;
  }

  /** Why a file's config file or `wesl.toml` cannot be used. */
  faultOf(file: string, text: string): string | undefined {
    const { project, fault } = this.#settingOf(file);
    return (
      fault ??
      orElse(
        () => void project.sourceOf(file, text),
        (error) => error.message,
      )
    );
  }

  readFile(file: string): string | undefined {
    // Only the project that has found a module of an npm bundle can read it.
    const settings = [
      this.#settingOf(file),
      ...(file.includes('/node_modules/') ? this.#settings.values() : []),
    ];
    return settings
      .map(({ project }) =>
        orElse(
          () => project.readFile(file),
          () => undefined,
        ),
      )
      .find((text) => text !== undefined);
  }

  listFiles(): readonly string[] {
    this.#files ??= this.folders.flatMap((cwd) =>
      globSync(SEARCHED, { cwd, absolute: true, nodir: true, ignore: SKIPPED }).map(nameOf).sort(),
    );
    return this.#files;
  }

  listFolder(folder: string): string[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).map(
        (entry) => entry.name + (entry.isDirectory() ? '/' : ''),
      );
    } catch {
      return []; // A module with no children has no folder.
    }
  }

  sourceOf(file: string, text: SourceSet, variant: string | undefined): SourceSet | ProjectSource {
    // A text that has never been saved stands nowhere, but may still have conditions.
    if (!isAbsolute(file)) return { text, fileName: file, defines: this.flags.define };
    return orElse(
      () => this.#settingOf(file).project.sourceOf(file, text, { variant }),
      () => text,
    );
  }

  variantsOf(file: string): string[] {
    const all = this.#settingOf(file).project.variantsOf(file);
    const { variant } = this.flags;
    return variant !== undefined && all.includes(variant) ? [variant] : all;
  }

  optionsOf(file: string): Pick<Config, 'limits' | 'lint'> {
    const { limits, lint } = this.#settingOf(file).config;
    return { limits, lint };
  }

  scriptOf(fileName: string, text: string): Script | undefined {
    if (!isScript(fileName)) return undefined;
    if (!MAY_HOLD_WGSL.test(text)) return { literals: () => [], check: () => [] };
    const neighbours = (): readonly string[] => (this.#texts ??= textsIn(this.listFiles(), scripts));
    return {
      literals: () => scripts.findShaders(text, fileName).shaders,
      check: (sourceOf) =>
        scripts.checkScript(text, { ...this.optionsOf(fileName), fileName, neighbours, sourceOf })
          .diagnostics,
    };
  }

  #configOf(file: string): string {
    const { config } = this.flags;
    if (config === false || !isAbsolute(file)) return '';
    return config === undefined ? this.#configIn(dirname(file)) : resolve(config);
  }

  #configIn(folder: string): string {
    let found = this.#configOfFolder.get(folder);
    if (found !== undefined) return found;
    if (!this.folders.some((root) => holds(root, folder))) found = '';
    else {
      const own = this.listFolder(folder).find((name) => CONFIG_NAMES.includes(name));
      found = own ? resolve(folder, own) : dirname(folder) === folder ? '' : this.#configIn(dirname(folder));
    }
    this.#configOfFolder.set(folder, found);
    return found;
  }

  #settingFrom(config: Config, path?: string): Setting {
    const { define: defines, include: includePaths, package: packages, prelude } = this.flags;
    return {
      config,
      project: new Project({ given: { defines, includePaths, packages, prelude } }, config, path),
    };
  }

  #settingOf(file: string): Setting {
    const setting = this.#settings.get(this.#configOf(file)) ?? this.#settings.get('');
    if (setting) return setting;
    const bare = this.#settingFrom({});
    this.#settings.set('', bare);
    return bare;
  }
}

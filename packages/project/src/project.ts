import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize, relative, resolve, sep } from 'node:path';
import { mayNeedProject, type ProjectSource, textOf } from '@lanewise/wgsl';
import { Minimatch } from 'minimatch';
import { findConfig, loadSourceConfig } from './config.js';
import { foldersUp, ProjectError, readIfPresent, withSlashes } from './files.js';
import { findInstalled, NpmLibrary } from './npm-library.js';
import { mergeSettings, type Settings, type SourceConfig, type SourceSettings } from './settings.js';
import { type Manifest, readManifest } from './wesl-toml.js';

export interface ProjectOptions {
  /** Where relative paths start. The default is the current folder. */
  readonly folder?: string | undefined;
  /** Settings that go over the config file's, as a command's flags do. */
  readonly given?: SourceConfig | undefined;
  /** Gives the text of a file that differs from the disk's, such as an editor's unsaved one. Paths are absolute. */
  readonly overlay?: ((path: string) => string | undefined) | undefined;
}

/** A file that a shader has asked for. One that is absent matters too, since making it would change the shader. */
export interface Read {
  /** What diagnostics call it, and its absolute path. */
  readonly name: string;
  readonly path: string;
  readonly use: 'include' | 'import' | 'manifest';
  /** Absent if there is no such file, and for a manifest. */
  readonly text?: string | undefined;
}

export interface SourceRequest {
  readonly variant?: string | undefined;
  /** Is told of each file as the compiler asks for it. */
  readonly onRead?: ((read: Read) => void) | undefined;
}

const holds = (folder: string, path: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** Settings whose paths start from `folder`, for every file or for those that `glob` matches. */
interface Layer {
  readonly settings: SourceSettings;
  readonly folder: string;
  readonly glob?: Minimatch;
}

const layersOf = (settings: SourceConfig, folder: string): Layer[] => [
  { settings, folder },
  ...Object.entries(settings.files ?? {}).map(([glob, own]) => ({
    settings: own,
    folder,
    glob: new Minimatch(glob.replace(/^\.\//, ''), { dot: true, matchBase: true }),
  })),
];

function settingsOf(file: string, layers: readonly Layer[]): Settings {
  const matching = layers.filter(
    ({ glob, folder }) => glob?.match(withSlashes(relative(folder, file))) ?? true,
  );
  return mergeSettings(matching.map(({ settings, folder }) => [settings, folder]));
}

const definesOf = ({ defines, variants }: Settings, variant: string | undefined): Settings['defines'] => ({
  ...defines,
  ...(variant === undefined ? {} : variants[variant]),
});

/**
 * The surroundings of some shaders on disk. It reads a shader's files each time that they are asked for, but remembers
 * each `wesl.toml` and npm library, so open it again when one of those or the config file changes.
 */
export class Project {
  readonly #folder: string;
  /** The caller's layers, and those after the config file's. */
  readonly #given: Layer[];
  readonly #layers: Layer[];
  readonly #manifests = new Map<string, Manifest | undefined>();
  readonly #libraries = new Map<string, NpmLibrary>();

  /** `config` holds what the file `configFile` exports. */
  constructor(
    readonly options: ProjectOptions = {},
    config: SourceConfig = {},
    readonly configFile: string | undefined = undefined,
  ) {
    this.#folder = resolve(options.folder ?? '.');
    const configFolder = dirname(resolve(this.#folder, configFile ?? '.'));
    this.#given = layersOf(options.given ?? {}, this.#folder);
    this.#layers = [...layersOf(config, configFolder), ...this.#given];
  }

  /** Loads the config file: the one that `config` names, none for `false`, and else the folder's own. */
  static async open(
    options: ProjectOptions & { readonly config?: string | false | undefined } = {},
  ): Promise<Project> {
    const { folder = '.', config } = options;
    const file =
      config === false
        ? undefined
        : config === undefined
          ? findConfig(resolve(folder))
          : resolve(folder, config);
    return new Project(options, file === undefined ? {} : await loadSourceConfig(file), file);
  }

  /** The names of the variants that a file has. */
  variantsOf(path: string): string[] {
    return Object.keys(settingsOf(resolve(this.#folder, path), this.#layers).variants);
  }

  /**
   * What to give the compiler for the text of the file at `path`. That is the text itself if it needs nothing else.
   * Diagnostics name other files as `path` names this one: absolutely, or from the project's folder.
   */
  sourceOf<Text extends ProjectSource['text']>(
    path: string,
    text: Text,
    { variant, onRead }: SourceRequest = {},
  ): Text | ProjectSource {
    const file = resolve(this.#folder, path);
    const settings = settingsOf(file, this.#layers);
    const { variants, replace } = settings;
    // A file with no variants of its own is the same in each of the project's.
    const known =
      Object.keys(variants).length > 0
        ? [variants]
        : this.#layers.map(({ settings }) => settings.variants ?? {});
    if (variant !== undefined && !known.some((named) => Object.hasOwn(named, variant)))
      throw new ProjectError(
        `${path} has no variant '${variant}'; it has ${Object.keys(variants).join(', ') || 'none'}`,
      );
    // The caller's defines go over a variant of the config file, but not over one of the caller's own.
    const defines = { ...definesOf(settings, variant), ...definesOf(settingsOf(file, this.#given), variant) };
    const own = textOf(text);
    const isPlain =
      settings.prelude.length === 0 &&
      ![...Object.keys(defines), ...Object.keys(replace)].some((word) => own.includes(word));
    if (isPlain && !mayNeedProject(own)) return text;

    const named = (absolute: string): string =>
      withSlashes(isAbsolute(path) ? absolute : relative(this.#folder, absolute));
    // The caller's own spelling is kept, unless it leaves the project's folder only to come back.
    const joinsUp = withSlashes(normalize(path)) === named(file);
    const isInPackage = Object.values(settings.packages).some((folder) => holds(folder, file));
    const root = isInPackage ? undefined : this.#manifestFor(file, onRead)?.root;
    return {
      text,
      fileName: joinsUp ? path : named(file),
      defines,
      includePaths: settings.includePaths.map(named),
      prelude: settings.prelude.map(named),
      replace: Object.keys(replace).length > 0 ? replace : undefined,
      packages: Object.fromEntries(
        Object.entries(settings.packages).map(([name, folder]) => [name, named(folder)]),
      ),
      packageRoot: root === undefined ? undefined : named(root),
      readFile: (name, use) => {
        const found = this.readFile(name);
        onRead?.({ name, path: resolve(this.#folder, name), use, text: found });
        return found;
      },
      findPackage: (name, from) => {
        const folder = this.#findPackage(name, resolve(this.#folder, from), onRead);
        return folder === undefined ? undefined : named(folder);
      },
    };
  }

  /** The text of a file that a diagnostic names. A module of an npm library may be on no disk. */
  readFile(name: string): string | undefined {
    const path = resolve(this.#folder, name);
    const library = [...this.#libraries.values()].findLast(({ folder }) => holds(folder, path));
    const bundled = library?.read(withSlashes(relative(library.folder, path)));
    return this.options.overlay?.(path) ?? bundled ?? readIfPresent(path);
  }

  #manifestIn(folder: string): Manifest | undefined {
    if (!this.#manifests.has(folder)) this.#manifests.set(folder, readManifest(folder));
    return this.#manifests.get(folder);
  }

  /** The nearest `wesl.toml` above a file. That of a project does not hold for the libraries that it has installed. */
  #manifestFor(file: string, onRead: SourceRequest['onRead']): Manifest | undefined {
    for (const folder of foldersUp(dirname(file))) {
      if (folder.endsWith(`${sep}node_modules`)) break;
      const manifest = this.#manifestIn(folder);
      const path = join(folder, 'wesl.toml');
      onRead?.({ name: path, path, use: 'manifest' });
      if (manifest) return manifest;
    }
    return undefined;
  }

  #findPackage(name: string, from: string, onRead: SourceRequest['onRead']): string | undefined {
    const manifest = this.#manifestFor(from, onRead);
    const dependency = manifest?.dependencies.get(name);
    if (manifest && dependency?.path !== undefined) {
      const folder = resolve(manifest.folder, dependency.path);
      return this.#manifestIn(folder)?.root ?? folder;
    }
    const folder = findInstalled(dependency?.package?.replaceAll('-', '_') ?? name, dirname(from));
    if (folder === undefined) return undefined;
    const { root = folder } = this.#manifestIn(folder) ?? {};
    if (root !== folder && existsSync(root)) return root;
    if (!this.#libraries.has(folder)) this.#libraries.set(folder, new NpmLibrary(folder));
    return folder;
  }
}

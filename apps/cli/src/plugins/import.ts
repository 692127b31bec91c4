import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire, Module, register } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { UsageError } from '../exit.js';
import type { HooksData, ImportRequest } from './hooks.js';

const REQUEST = 'lanewise-import:';

/** As JSON, each path below `lanewise/` with the package that it stands for. The build fills it in. */
declare const EXPORTS: string;
type Export = readonly [path: string, specifier: string];

const ownEntry = (name: string): string => new URL(`./${name}.js`, import.meta.url).href;

/**
 * Types, analyses and errors are compared by identity, so a plugin must see the very objects that the
 * compiler in this bundle uses. Whatever imports one of these gets the bundle's copy, installed or not.
 */
const LENT: Readonly<Record<string, string>> = Object.fromEntries([
  ['lanewise', ownEntry('index')],
  ...(JSON.parse(EXPORTS) as Export[]).flatMap(([path, specifier]) =>
    [specifier, `lanewise/${path}`].map((name) => [name, ownEntry(`exports/${path}`)]),
  ),
]);

let loadedFiles: MessagePort | undefined;
let generation = 0;

function lendPackages(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const data = { prefix: REQUEST, lent: LENT, port: port2 };
  register<HooksData>(ownEntry('hooks'), { data, transferList: [port2] });

  // The hooks do not see `require`.
  const { require } = Module.prototype;
  Module.prototype.require = function (name) {
    return require.call(this, Object.hasOwn(LENT, name) ? fileURLToPath(LENT[name]) : name);
  };
  return port1;
}

/** Makes later imports run the project's files again. */
export function forgetImports(): void {
  generation++;
}

/** The project's own files that have been loaded since the last call. */
export function takeImportedFiles(): string[] {
  const files: string[] = [];
  for (let sent = loadedFiles && receiveMessageOnPort(loadedFiles); loadedFiles && sent; ) {
    files.push(sent.message);
    sent = receiveMessageOnPort(loadedFiles);
  }
  return files;
}

/** A name is a file or a package's folder if there is one, and else a package that `folder` can import. */
function locate(name: string, folder: string): Omit<ImportRequest, 'generation'> {
  const path = resolve(folder, name);
  const parent = pathToFileURL(resolve(folder, 'package.json')).href;
  const isPath = name.startsWith('.') || isAbsolute(name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return { specifier: pathToFileURL(path).href, parent };
  if (!isPath) return { specifier: name, parent };
  if (!stats) throw new Error('there is no such file');
  const manifest = join(path, 'package.json');
  const own = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  // A package's `exports` are reached by its name, which works from inside it.
  if (own.exports && !own.name) throw new Error("its package.json has 'exports' but no 'name'");
  if (own.exports) return { specifier: own.name, parent: pathToFileURL(manifest).href };
  return { specifier: pathToFileURL(createRequire(parent).resolve(path)).href, parent };
}

/** A fault in the user's code, with the place where it was thrown. */
export function loadError(label: string, error: unknown): UsageError {
  const { message = String(error), stack = '' } = (error ?? {}) as Partial<Error>;
  const frames = [...stack.matchAll(/^ +at (?:.* \()?(file:.*\d)\)?$/gm)].map(([, place]) => place);
  const frame = frames.find((place) => !place.startsWith(new URL('.', import.meta.url).href));
  return new UsageError(`cannot load ${label}: ${message}${frame ? `\n  at ${frame}` : ''}`, {
    cause: error,
  });
}

/** The default export of a user's package, JavaScript file or TypeScript file. */
export async function importDefault(name: string, folder: string, label: string): Promise<unknown> {
  loadedFiles ??= lendPackages();
  let exports: { default?: { __esModule?: boolean; default?: unknown } };
  try {
    exports = await import(REQUEST + JSON.stringify({ ...locate(name, folder), generation }));
  } catch (error) {
    throw loadError(label, error);
  }
  // CommonJS that was compiled from an ES module keeps its default export one level down.
  const exported = exports.default?.__esModule ? exports.default.default : exports.default;
  if (exported === undefined) throw new UsageError(`${label} has no default export`);
  return exported;
}

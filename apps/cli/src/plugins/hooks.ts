// Node's module hooks for plugins and config files, which it runs on a thread of their own.
import { readFile } from 'node:fs/promises';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { MessagePort } from 'node:worker_threads';

export interface HooksData {
  /** Starts a specifier whose rest is an `ImportRequest` as JSON. */
  readonly prefix: string;
  /** The URL of our own copy of each package that is lent. */
  readonly lent: Record<string, string>;
  /** Is sent the path of each of the project's own files that is loaded. */
  readonly port: MessagePort;
}

export interface ImportRequest {
  readonly specifier: string;
  /** The URL to resolve it from. */
  readonly parent: string;
  /** Node runs a module once for each URL, so each reload puts a higher number in the URLs of the project's files. */
  readonly generation: number;
}

const OWN_FOLDER = new URL('.', import.meta.url).href;
const TYPESCRIPT = /\.m?ts(?:\?|$)/;
const MODULE_SYNTAX = /^(?:import|export)[ {*]/m;

let data: HooksData;
let generation = 0;

export const initialize: InitializeHook<HooksData> = (given) => {
  data = given;
};

const isProjectFile = (url: string): boolean =>
  url.startsWith('file:') && !url.includes('/node_modules/') && !url.startsWith(OWN_FOLDER);

export const resolve: ResolveHook = async (given, context, next) => {
  let [specifier, parentURL] = [given, context.parentURL];
  if (given.startsWith(data.prefix)) {
    ({
      specifier,
      parent: parentURL,
      generation,
    } = JSON.parse(given.slice(data.prefix.length)) as ImportRequest);
  }
  if (Object.hasOwn(data.lent, specifier)) return { url: data.lent[specifier], shortCircuit: true };

  const from = { ...context, parentURL };
  const resolved = await Promise.resolve(next(specifier, from)).catch(async (error) => {
    if (!specifier.startsWith('.') || !TYPESCRIPT.test(parentURL ?? '')) throw error;
    // TypeScript names `a.ts` as `./a.js`, or as `./a`.
    const source = /\.m?js$/.test(specifier) ? specifier.replace(/js$/, 'ts') : `${specifier}.ts`;
    return Promise.resolve(next(source, from)).catch(() => Promise.reject(error));
  });
  if (generation === 0 || !isProjectFile(resolved.url)) return resolved;
  const url = new URL(resolved.url);
  url.searchParams.set('generation', String(generation));
  return { ...resolved, url: url.href };
};

const asModule = (source: string): ReturnType<LoadHook> => ({ format: 'module', source, shortCircuit: true });

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith('file:')) return next(url, context);
  const filePath = fileURLToPath(url);
  if (isProjectFile(url)) data.port.postMessage(filePath);
  const isOwnScript = isProjectFile(url) && filePath.endsWith('.js');
  if (!isOwnScript && !TYPESCRIPT.test(url)) return next(url, context);
  const source = await readFile(filePath, 'utf8');
  // As with a bundler's config, `import` and `export` work whatever `type` the project's package.json has.
  if (isOwnScript) return MODULE_SYNTAX.test(source) ? asModule(source) : next(url, context);
  const { transform } = await import('sucrase');
  return asModule(
    transform(source, { transforms: ['typescript'], disableESTransforms: true, filePath }).code,
  );
};

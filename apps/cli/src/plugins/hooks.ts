// Node's module hooks for plugins and config files. This is bundled by itself, as dist/hooks.mjs.
import { readFile } from 'node:fs/promises';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type HooksData, type ImportRequest, LENT, REQUEST } from './protocol.js';

const LENT_URL = 'lanewise-lent:';
const TYPESCRIPT = /\.m?ts(?:\?|$)/;
const MODULE_SYNTAX = /^(?:import|export)[ {*]/m;

let data: HooksData;
let generation = 0;

export const initialize: InitializeHook<HooksData> = (given) => {
  data = given;
};

const isProjectFile = (url: string): boolean => url.startsWith('file:') && !url.includes('/node_modules/');

export const resolve: ResolveHook = async (given, context, next) => {
  let [specifier, parentURL] = [given, context.parentURL];
  if (given.startsWith(REQUEST)) {
    ({ specifier, parent: parentURL, generation } = JSON.parse(given.slice(REQUEST.length)) as ImportRequest);
  }
  if (Object.hasOwn(data.lent, specifier)) return { url: LENT_URL + specifier, shortCircuit: true };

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
  if (url.startsWith(LENT_URL)) {
    const name = url.slice(LENT_URL.length);
    return asModule(`export const { ${data.lent[name]} } = globalThis[Symbol.for('${LENT}')]['${name}'];`);
  }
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

/**
 * The stored form of a `State`. A fragment is `v1.` and the base64url of a zlib stream of JSON, whose checksum
 * catches a link that was cut or changed. docs/playground.md lists the fields.
 */
import { BLANK, LEVELS, MAX_SEED, MINIFY, SCOPES, type State, VIEWS, withPlainBreaks } from './state.js';

const VERSION = 1;
export const MAX_FRAGMENT_LENGTH = 2 ** 20;
export const MAX_STATE_BYTES = 2 ** 22;

/** Input is inflated this much at a time, so no more than about a megabyte is made past the limit. */
const SLICE_BYTES = 1024;

/** A link cannot be read or written. The message is for the reader. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
}

const damaged = (): LinkError => new LinkError('This link is damaged or was cut short.');
const tooLarge = (): LinkError => new LinkError('This shader is too large for a link.');

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

export function stateToJson({ source, tuning, ...rest }: State): string {
  const shader = typeof source === 'string' ? { wgsl: source } : { spirv: toBase64(source) };
  return JSON.stringify({ ...shader, ...tuning, ...rest });
}

/** Throws unless each field that is present has a value that it may have. */
export function stateFromJson(json: string): State {
  const fields: Record<string, unknown> = JSON.parse(json);
  const field = <T>(name: string, fallback: T | undefined, isValid: (value: unknown) => boolean): T => {
    const value = fields[name] ?? fallback;
    if (!isValid(value)) throw damaged();
    return value as T;
  };
  const isText = (value: unknown): boolean => typeof value === 'string';
  const text = (name: string, fallback?: string): string => field(name, fallback, isText);
  const choice = <T>(name: string, fallback: T, choices: readonly T[]): T =>
    field(name, fallback, (value) => choices.includes(value as T));
  const isSeed = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_SEED;
  return {
    source: fields.spirv === undefined ? withPlainBreaks(text('wgsl')) : fromBase64(text('spirv')),
    name: text('name', BLANK.name),
    tuning: {
      level: choice('level', BLANK.tuning.level, LEVELS),
      minify: choice('minify', BLANK.tuning.minify, MINIFY),
      off: field<string[]>('off', [], (value) => Array.isArray(value) && value.every(isText)),
    },
    view: choice('view', BLANK.view, VIEWS),
    entry: text('entry', BLANK.entry),
    optimised: choice('optimised', BLANK.optimised, [false, true]),
    scope: choice('scope', BLANK.scope, SCOPES),
    seed: field('seed', BLANK.seed, isSeed),
    job: text('job', BLANK.job),
  };
}

/** The fragment, with no `#`. It refuses a state that `decodeLink` would. */
export async function encodeLink(state: State): Promise<string> {
  const json = new Blob([stateToJson(state)]);
  if (json.size > MAX_STATE_BYTES) throw tooLarge();
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const fragment = `v${VERSION}.${toBase64(new Uint8Array(packed))}`;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw tooLarge();
  return fragment;
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (at >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_STATE_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** Rejects with a `LinkError`, and with nothing else. */
export async function decodeLink(fragment: string): Promise<State> {
  const [prefix, version] = /^v([1-9]\d{0,5})\./.exec(fragment) ?? [];
  if (prefix === undefined) throw damaged();
  if (Number(version) > VERSION)
    throw new LinkError(`This link is from a newer playground: it has version ${version}, not ${VERSION}.`);
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw tooLarge();
  try {
    return stateFromJson(await inflate(fromBase64(fragment.slice(prefix.length))));
  } catch (error) {
    throw error instanceof LinkError ? error : damaged();
  }
}

import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  decodeLink,
  encodeLink,
  LinkError,
  MAX_FRAGMENT_LENGTH,
  MAX_STATE_BYTES,
} from '../src/state/link.js';
import { BLANK } from '../src/state/state.js';
import { VERSION_1_LINK } from './links.js';

const linkOf = (json) => `v1.${deflateSync(json).toString('base64url')}`;

test('a link of version 1 stays readable', async () => {
  expect(await decodeLink(VERSION_1_LINK)).toEqual({
    source:
      '// größe\n@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;\n' +
      '@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { out[i] = i * 7 + 100; }\n',
    name: 'shared.wgsl',
    tuning: { level: 's', minify: 'all', off: ['gvn.2'] },
    view: 'run',
    entry: 'main',
    optimised: true,
    scope: 'workgroup',
    seed: 3,
    job: '',
  });
});

test.each([['// 𝛼 \ud800 "x"\n'], [''], [Uint8Array.from({ length: 20_001 }, (_, i) => i * 7)]])(
  'source %# comes back from a link',
  async (source) => {
    const state = { ...BLANK, source, job: '{}' };
    expect(await decodeLink(await encodeLink(state))).toEqual(state);
  },
);

test('absent fields take their defaults, unknown ones are ignored, and line breaks become plain', async () => {
  const link = linkOf(JSON.stringify({ wgsl: 'a\r\nb\u2028c', later: 1 }));
  expect(await decodeLink(link)).toEqual({ ...BLANK, source: 'a\nb\nc' });
});

test('a newer version is refused as newer', async () => {
  await expect(decodeLink(VERSION_1_LINK.replace('v1', 'v2'))).rejects.toThrow(/newer playground.*version 2/);
});

test('a link that is cut or changed anywhere is refused', async () => {
  for (let at = 3; at < VERSION_1_LINK.length - 2; at += 7) {
    const head = VERSION_1_LINK.slice(0, at);
    const changed = head + (VERSION_1_LINK[at] === 'A' ? 'B' : 'A') + VERSION_1_LINK.slice(at + 1);
    for (const link of [head, changed]) await expect(decodeLink(link)).rejects.toThrow(/damaged/);
  }
});

test.each([
  'null',
  '[]',
  '{',
  '{"wgsl":1}',
  '{"spirv":"*"}',
  '{"wgsl":"","level":4}',
  '{"wgsl":"","view":"constructor"}',
  '{"wgsl":"","off":[1]}',
  '{"wgsl":"","seed":0.5}',
])('%s is no state', async (json) => {
  await expect(decodeLink(linkOf(json))).rejects.toThrow(LinkError);
});

test('size is bounded both ways', async () => {
  const fits = ' '.repeat(MAX_STATE_BYTES - '{"wgsl":""}'.length);
  expect((await decodeLink(linkOf(`{"wgsl":"${fits}"}`))).source).toHaveLength(fits.length);
  await expect(decodeLink(linkOf(`{"wgsl":"${fits} "}`))).rejects.toThrow(/too large/);
  await expect(decodeLink(`v1.${'A'.repeat(MAX_FRAGMENT_LENGTH)}`)).rejects.toThrow(/too large/);
  await expect(encodeLink({ ...BLANK, source: fits })).rejects.toThrow(/too large/);
});

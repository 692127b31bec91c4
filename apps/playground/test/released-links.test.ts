/** The playground of commit b4204ac wrote these links, so they are never made again. */
import { expect, test } from 'vitest';
import { decodeLink } from '../src/state/link.js';
import { optionsOf, stepsOf } from '../src/worker/options.js';

const WITH_EVERY_FIELD =
  'v1.eJw1UMtuwjAQ_JXVnECyUEu41FCU_yAImWQTtnXsyI9Qivj3yrTd087saEazd1yHaKFRD8HnafGypPosrhM3lH02YReTD2ZgRYFNd7oGSbwnn5MmE4K57XK13m8bV7d-nHJiqq8-fD7dTlG-ebFZUu-oF2sX9TmLTeIW1rfGnsTNvjVJvDuJ6_hrSaIpV-sl3UvAQY70TrKlR-OgYHlmC10pjOKkv0GnkFnB9z30AdkFb-1qXZTSjqtXHBWcGRkaJXz1LKowC1-hEXiQmDhEKLBL4fYng4KfkowSuftPiK2fik0ncTKpvUAhcjm_PUfhw5-hcacG59z3HGIDTYcn_v1lwS-KGqTbxAU0yNW6QaEsuyFdCrmhx5EeePwATWKEZw';
const WITH_SPIRV =
  'v1.eJw9zLEOwjAMRdF_ebOFOnsLYmFkRgwpOMhVmlhxm6pC_Dvqwnx17gdu2joYYbtO5y1cwi2AkKVLBg-EWYumHZxidiHUlMD3B6HEWcCIJ7cOQlfZwDA1yVoEBClL28EAodqis7q8_ht_Vju4r-O71dVAcDn6QJjqeLDvDzPAMXc';

test('a link with every field opens whole, and its passes stay switched off', async () => {
  const state = await decodeLink(WITH_EVERY_FIELD);
  expect(state).toMatchObject({
    source:
      '@group(0) @binding(0) var<storage, read_write> out: array<u32>;\n' +
      '@compute @workgroup_size(4) fn fill(@builtin(local_invocation_index) i: u32) { out[i] = i; }\n',
    name: 'fill.wgsl',
    tuning: { level: 3, minify: true, off: ['unroll.2', 'licm.1'] },
    view: 'registers',
    entry: 'fill',
    optimised: true,
    scope: 'dispatch',
    seed: 999_999,
    job: '{ "buffers": [{ "binding": 0, "type": "u32", "length": 4 }] }',
  });
  expect(optionsOf(state.tuning).passes).toHaveLength(stepsOf(3).length - 2);
});

test('a link with SPIR-V keeps its bytes', async () => {
  expect(await decodeLink(WITH_SPIRV)).toMatchObject({
    source: Uint8Array.of(3, 2, 35, 7, 0, 3, 1, 0),
    name: 'a.spv',
    tuning: { level: 0, minify: false, off: [] },
    view: 'pipeline',
  });
});

import { expect, test } from 'vitest';
import { importFaults, rowsOf } from '../src/imports.js';
import { findFiles, members, readText } from '../src/members.js';

const rules = { members: members(), rows: rowsOf(readText('docs/architecture.md')) };

test('no import makes a cycle, goes against the order of packages, or reaches past an export', () => {
  const paths = findFiles('{apps,examples,packages,tools}/*/src/**/*.{ts,tsx}').filter(
    (path) => !path.endsWith('.d.ts'),
  );
  expect(paths).toContain('packages/ir/src/index.ts');
  expect(importFaults({ ...rules, sources: new Map(paths.map((path) => [path, readText(path)])) })).toEqual(
    [],
  );
});

test.each([
  ['cfg', "import type { Op } from '@lanewise/ir';", 'is not in a lower row'],
  ['ssa', "export * from '@lanewise/liveness';", 'is not in a lower row'],
  ['ir', "type T = import('@lanewise/oracles').Shader;", 'is not in a lower row'],
  ['ir', "import '@lanewise/cfg/src/order.js';", 'is not an export'],
  ['ir', "import '../../cfg/src/order.js';", 'is outside its package'],
  ['ir', "export const load = () => import('node:fs');", 'is a Node built-in'],
  ['ir', "import 'path';", 'is a Node built-in'],
  ['ir', "import 'graphology';", 'is not a dependency'],
  ['ir', "import './b.js';", 'import each other'],
])('in %s, %s is caught', (name, text, fault) => {
  const sources = new Map([
    [`packages/${name}/src/a.ts`, text],
    [`packages/${name}/src/b.ts`, "import './a.js';"],
  ]);
  expect(importFaults({ ...rules, sources })).toEqual([expect.stringContaining(fault)]);
});

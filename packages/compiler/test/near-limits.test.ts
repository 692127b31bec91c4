import { dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { CompileError, compile } from '../src/index.js';
import { CONFIGURATIONS, chain, kernel } from './shaders.js';

const DECLARATIONS = '@group(0) @binding(1) var<uniform> u: vec4u; override on = true; const ON = true;';

describe('an else-if chain stays a chain', () => {
  test.for(
    Object.entries({
      'with tests that read one vector twice': (i) => `u.x + u.y == ${i} { io[${i}] = 1; }`,
      'with short circuits, and arms that assign constants': (i) =>
        `io[1] == ${i} || io[2] > 1 { x = ${i}; }`,
      'with an override ahead of `&&`': (i) => `on && io[1] == ${i} { io[${i}] = 1; }`,
      'with a constant ahead of `&&`': (i) => `ON && io[1] == ${i} { io[${i}] = 1; }`,
    }),
  )('%s', async ([, arm], context) => {
    await needDevice(context, 'null');
    const arms = chain(70, (i) => `else if ${arm(i)}`);
    const source = kernel(`var x = 0u; if io[0] == 9 { io[1] = 2; } ${arms} io[0] = x;`, DECLARATIONS);
    for (const options of CONFIGURATIONS) {
      const { code, diagnostics } = compile(source, options);
      expect(diagnostics).toEqual([]);
      expect(await dawnError(code), code).toBeUndefined();
    }
  });
});

describe('what the passes make unwritable is compiled at a lower level, with a warning', () => {
  const nested = kernel(
    `${chain(50, (i) => `loop { if io[${i}] > 99 { break; }`)} io[0]++; ${'break; }'.repeat(50)}`,
  );
  const hidden = kernel(
    'var v = vec2u(io[1], vec2) > vec2u(1, 0); v.x = io[2] > 1; io[0] = u32(all(v));',
    'override vec2 = 1u;',
  );

  test.for([
    [nested, /^compiled at a lower level, since after -O1 function 'main' nests/],
    [hidden, /^compiled at a lower level, since after -O1 the output needs 'vec2'/],
  ])('case %#', async ([source, message], context) => {
    await needDevice(context, 'null');
    const { code, diagnostics } = compile(source, { level: 1 });
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
    expect(await dawnError(code), code).toBeUndefined();
    expect(compile(source, { level: 3 }).code).toBe(code);
  });

  test('but passes that were asked for by name are not left out', () => {
    expect(() => compile(nested, { passes: ['simplify-cfg'] })).toThrow(CompileError);
  });
});

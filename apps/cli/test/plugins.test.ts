import { readFileSync } from 'node:fs';
import { compile } from '@lanewise/compiler';
import { describe, expect, test } from 'vitest';
import { useCli } from './cli.js';

// Each folder is outside the checkout, and has only the packages that the test puts there.
const inFolder = useCli();

const shader = `override gain = 2.0;
override bias = 0.5;
@fragment fn main(@location(0) input: f32) -> @location(0) f32 {
  var unused = 1.0;
  return sin(input) * gain + bias;
}`;

/** It works only if its `F32` is the compiler's own. */
const body = `({
  name: 'cosine',
  summary: 'Turn sines into cosines.',
  options: { note: 'none' },
  run(fn, { options, report }) {
    const sines = fn.insts().filter((inst) => fn.op(inst) === ir.Op.Sin && fn.type(inst) === ir.F32);
    for (const inst of sines) {
      report({ severity: 'info', message: 'note is ' + options.note, at: { fn, inst } });
      fn.replace(inst, new ir.Builder(fn).before(inst).unary(ir.Op.Cos, ir.F32, fn.arg(inst, 0)));
    }
    return sines.length > 0;
  },
})`;
const plugin = `import * as ir from '@lanewise/ir';\nexport default { name: 'trig', passes: [${body}] };`;

const installed = (name: string, code: string, type = 'module') => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({
    name,
    type,
    exports: { [type === 'module' ? 'import' : 'default']: './main.js' },
  }),
  [`node_modules/${name}/main.js`]: code,
});
const example = (name: string) =>
  readFileSync(new URL(`../../../examples/${name}/src/index.ts`, import.meta.url));

describe('--plugin', () => {
  test("a package shares the compiler's IR, even if the project has another copy", () => {
    const { run } = inFolder({
      'a.wgsl': shader,
      ...installed('@lanewise/ir', 'throw new Error("the second copy was loaded");'),
      ...installed('@acme/trig', plugin),
      ...installed(
        'old-trig',
        `const ir = require('@lanewise/ir'); exports.__esModule = true; exports.default = { name: 'old', passes: [${body}] };`,
        'commonjs',
      ),
    });
    for (const name of ['@acme/trig', 'old-trig', './node_modules/@acme/trig']) {
      expect(run(`opt a.wgsl --plugin ${name}`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('cos(input)'),
      });
    }
  });

  test('TypeScript that imports TypeScript, with options, in --passes and --list-passes', () => {
    const { run } = inFolder({
      'a.wgsl': shader,
      'my plugins/trig.ts': plugin,
      'my plugins/index.ts': `import type { Plugin } from 'not-installed';\nimport trig from './trig.js';\nexport default (await trig) as Plugin;`,
    });
    const load = ['--plugin', 'my plugins/index.ts={"note": "a=b"}'];
    const { stdout, stderr } = run(['opt', 'a.wgsl', '--passes', 'cosine', ...load]);
    expect(stdout).toMatch(/var unused.*cos\(/s);
    expect(stderr).toMatch(/note is a=b\n.*a\.wgsl:5:10/);
    expect(run(['opt', '--list-passes', ...load]).stdout).toMatch(
      /^cosine +Turn sines into cosines. \(plugin trig\)$/m,
    );
    expect(run(['verify', 'a.wgsl', ...load]).status).toBe(1);
  });

  test('the examples run, and a lint can fail check', () => {
    const { run } = inFolder({
      'lint.ts': example('divergent-cost'),
      'nan.ts': example('first-nan'),
      'a.wgsl': `@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
        var y = x;
        while y > 1.5 { y = pow(y, 0.5); }
        return y;
      }`,
    });
    const { status, stdout } = run('check a.wgsl --plugin lint.ts --json --deny-warnings');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ severity: 'warning', line: 3, column: 29 }]);
    expect(run('opt a.wgsl --plugin nan.ts={"binding":7}').stdout).toContain('@binding(7)');
  });

  test('broken IR is blamed on its pass', () => {
    const { run } = inFolder({
      'a.wgsl': shader,
      'p.mjs': `export default { name: 'p', passes: [{ name: 'vandal', run: (fn) => fn.remove(fn.last(0)) }] };`,
    });
    expect(run('opt a.wgsl --plugin p.mjs')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("pass 'vandal' left invalid IR"),
    });
  });

  test.for([
    ['absent', '', /cannot load the plugin absent: Cannot find package 'absent'/],
    ['./absent.js', '', /there is no such file/],
    ['p.ts', 'export const a = 1;', /has no default export/],
    ['p.ts', 'export default 3;', /a name and a list of passes/],
    ['p.ts', '\nexport default (;', /p\.ts.*\(2:17\)/],
    ['p.ts', '\nexport default (): void => { throw new Error("boom"); };', /boom\n {2}at .*p\.ts:2:/],
    ['p.ts={"nope":1}', plugin, /no option 'nope'; it has note/],
    ['p.ts=[1]', plugin, /JSON object/],
  ] as const)('%s is refused (case %#)', ([flag, code, message]) => {
    expect(inFolder({ 'a.wgsl': shader, 'p.ts': code }).run(`opt a.wgsl --plugin ${flag}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('the config file', () => {
  const config = (text: string) =>
    `import { defineConfig } from 'lanewise';\nexport default defineConfig(${text});`;

  test('gives defaults, and flags win', () => {
    const { run } = inFolder({
      'a.wgsl': shader,
      'lanewise.config.ts': config(`{ level: 0 as const, minify: 'all', constants: { gain: 3, bias: 4 } }`),
    });
    const expected = (options: object) => compile(shader, options).code;
    expect(run('opt a.wgsl').stdout).toBe(
      expected({ level: 0, minify: 'all', constants: { gain: 3, bias: 4 } }),
    );
    expect(run('opt a.wgsl -O2 --minify --constant bias=5').stdout).toBe(
      expected({ minify: true, constants: { gain: 3, bias: 5 } }),
    );
    expect(run('opt a.wgsl --no-config').stdout).toBe(expected({}));
  });

  test("finds plugins from its own folder, and a flag replaces a plugin's options", () => {
    const { run } = inFolder({
      'a.wgsl': shader,
      'package.json': '{}',
      'build/trig.js': plugin,
      'build/shaders.js': config(`{ plugins: [['./trig.js', { note: 'from the file' }]] }`),
    });
    const notes = (args: string) => run(args).stderr.match(/^(?:info|.*Warning).*/gm);
    expect(notes('check a.wgsl --config build/shaders.js')).toEqual(['info: note is from the file']);
    expect(notes('opt a.wgsl --config build/shaders.js --plugin build/trig.js')).toEqual([
      'info: note is none',
    ]);
  });

  test.for([
    ['{ levle: 2 }', /lanewise.config.mjs has an unknown key 'levle'; the keys are level, /],
    ['{ level: "3" }', /level must be one of 0, 1, 2, 3, 's', not '3'/],
    ['{ plugins: [() => {}] }', /call it first/],
    ['[]', /must export an object/],
  ] as const)('%s is refused', ([text, message]) => {
    expect(
      inFolder({ 'a.wgsl': shader, 'lanewise.config.mjs': config(text) }).run('opt a.wgsl'),
    ).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('a missing one, or two, are refused', () => {
    const { run } = inFolder({ 'a.wgsl': shader, 'lanewise.config.js': '', 'lanewise.config.ts': '' });
    expect(run('check a.wgsl').stderr).toContain('both lanewise.config.js and lanewise.config.ts');
    expect(run('check a.wgsl --config no.js').stderr).toBe(
      'error: cannot load no.js: there is no such file\n',
    );
  });
});

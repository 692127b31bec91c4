import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { needProgram } from '@lanewise/oracles/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { useCli } from './cli.js';

const inFolder = useCli();
const PATIENCE = { timeout: 90_000 };

async function serve(files: Record<string, string>) {
  const { path, executable } = inFolder(files);
  const server = spawn(process.execPath, [executable, 'lsp', '--stdio']);
  const connection = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => void server.kill());
  const uri = (name: string) => pathToFileURL(path(name)).href;
  const published = new Map();
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params.diagnostics);
  });
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: uri('.'), capabilities: {} });
  let version = 0;
  const tell = (method: string, name: string, own = {}, more = {}) =>
    connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: uri(name), ...own },
      ...more,
    });
  return {
    server,
    connection,
    uri,
    tell,
    open: (name: string) => tell('didOpen', name, { languageId: 'wgsl', version, text: files[name] }),
    edit: (name: string, change: object) =>
      tell('didChange', name, { version: ++version }, { contentChanges: [change] }),
    ask: (method: string, name: string, more = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uri(name) }, ...more }),
    diagnostics: (name: string) => published.get(uri(name)),
    codes: (name: string) => expect.poll(() => published.get(uri(name))?.map(({ code }) => code), PATIENCE),
    save(name: string, text: string) {
      writeFileSync(path(name), text);
      return connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: [{ uri: uri(name), type: 2 }],
      });
    },
  };
}

const range = (line: number, from: number, to = from) => ({
  start: { line, character: from },
  end: { line, character: to },
});

test('diagnostics follow edits, other files and the config, and the server exits when it is told to', async () => {
  const editor = await serve({
    'app/lanewise.config.ts': "console.log('noise'); export default { defines: { N: 4 as number } };",
    'app/my shaders/main.wesl': 'import package::util::one;\r\nconst a = constants::N + one;\r\n',
    'app/my shaders/util.wesl': 'const one = 1;',
  });
  const main = 'app/my shaders/main.wesl';
  await editor.open(main);
  await editor.codes(main).toEqual([]);
  for (const [i, text] of [...'const b = a'].entries()) void editor.edit(main, { range: range(2, i), text });
  await expect
    .poll(() => editor.diagnostics(main)[0]?.range.start, PATIENCE)
    .toEqual({ line: 2, character: 11 });
  await editor.edit(main, { range: range(2, 11), text: ';' });
  await editor.codes(main).toEqual([]);

  await editor.save('app/my shaders/util.wesl', 'const two = 2;');
  await editor.codes(main).toEqual(['unknown-import']);
  await editor.save('app/lanewise.config.ts', 'export default { definse: {} };');
  await editor.codes(main).toEqual(['invalid-project']);
  await editor.save('app/lanewise.config.ts', 'export default {};');
  await editor.codes(main).toEqual(['unknown-import', 'unknown-import']);
  await editor.save('app/wesl.toml', 'root = ');
  await editor.codes(main).toEqual(['invalid-project']);
  await editor.tell('didClose', main);
  await editor.codes(main).toEqual([]);

  await editor.connection.sendRequest('shutdown');
  void editor.connection.sendNotification('exit');
  expect(await once(editor.server, 'exit')).toEqual([0, null]);
});

test('a literal in a script has diagnostics, related places, hover and rename', async () => {
  const editor = await serve({
    'main.ts': [
      'const lanes: number = 8;',
      `device.createShaderModule({ code: \`@compute @workgroup_size(\${lanes})`,
      'fn main(@builtin(local_invocation_index) lane: u32) {',
      '  if lane > 1 { workgroupBarrier(); }',
      '}` });',
    ].join('\n'),
  });
  await editor.open('main.ts');
  await expect.poll(() => editor.diagnostics('main.ts')?.length, PATIENCE).toBe(1);
  const [{ range: where, relatedInformation }] = editor.diagnostics('main.ts');
  expect(where.start).toEqual({ line: 3, character: 16 });
  expect(relatedInformation.map(({ location }) => location.range)).toContainEqual(range(3, 5, 13));

  const position = { line: 3, character: 6 };
  expect(await editor.ask('hover', 'main.ts', { position })).toEqual({
    contents: { kind: 'plaintext', value: '@builtin(local_invocation_index) lane: u32' },
    range: range(3, 5, 9),
  });
  expect(await editor.ask('hover', 'main.ts', { position: { line: 0, character: 8 } })).toBe(null);
  expect(await editor.ask('rename', 'main.ts', { position, newName: 'id' })).toEqual({
    changes: {
      [editor.uri('main.ts')]: [range(2, 41, 45), range(3, 5, 9)].map((range) => ({ range, newText: 'id' })),
    },
  });
  await expect(editor.ask('rename', 'main.ts', { position, newName: 'fn' })).rejects.toThrow('reserved');
});

test('Neovim, set up as the manual says, fixes, shows, renames and jumps', (context) => {
  const nvim = needProgram(context, 'nvim');
  const manual = readFileSync(join(import.meta.dirname, '../../../docs/editors.md'), 'utf8');
  const { path, executable, read, run } = inFolder({
    'init.lua': /```lua\n(.*?)```/s.exec(manual)?.[1] ?? '',
    'lanewise.config.js': 'export default { defines: { SIZE: 64 } };',
    'util.wesl': 'fn scale(value: u32) -> u32 { return value * 2; }\n',
    'main.wesl': `import package::util::scale;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(constants::SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  if index < 8 { /* 😀 größe */ out[indx] = scale(index); }
}\n`,
  });
  writeFileSync(path('lanewise'), `#!/bin/sh\nexec "${process.execPath}" "${executable}" "$@"\n`, {
    mode: 0o755,
  });
  const script = join(import.meta.dirname, 'neovim.lua');
  const { status, stdout, stderr } = spawnSync(
    nvim,
    ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', '-l', script],
    {
      cwd: path('.'),
      encoding: 'utf8',
      env: { PATH: [path('.'), process.env.PATH].join(delimiter), HOME: path('.home') },
    },
  );
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    problem: ['unknown-name', 'indx'],
    hints: expect.arrayContaining([': u32', 'divergent', expect.stringMatching(/^peak: \d+ registers/)]),
    hover: expect.stringMatching(/let index: u32.*differs between invocations/s),
    completion: 'y',
    signature: 'scale(value: u32) -> u32',
    definition: 'fn grow(value: u32) -> u32 { return value * 2; }',
  });
  expect(read('main.wesl')).toContain('out[index] = grow(index);');
  expect(run('check main.wesl').status).toBe(0);
});

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { createMessageConnection, type MessageConnection, type Position } from 'vscode-languageserver/node';
import { cliCall } from './processes.js';

/** Has the server say, when asked, what time and memory it has used. */
const REPORTER = `process.on('message', (collect) => {
  if (collect) gc(), gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, arrayBuffers } = collect ? process.memoryUsage() : {};
  process.send({ cpu: (user + system) / 1000, bytes: heapUsed + arrayBuffers });
})`;

const uri = 'file:///shader.wgsl';

/** A real `lanewise lsp` with one open document. */
export class LanguageServer {
  readonly #child: ChildProcess;
  readonly #connection: MessageConnection;
  #version = 0;
  #onDiagnostics = (): void => {};
  #onHints = (): void => {};

  constructor() {
    const flags = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(REPORTER)}`];
    this.#child = spawn(process.execPath, [...flags, ...cliCall('lsp', '--stdio')], {
      stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    });
    this.#connection = createMessageConnection(this.#child.stdout as Readable, this.#child.stdin as Writable);
    this.#connection.onNotification('textDocument/publishDiagnostics', ({ version }) => {
      if (version === this.#version) this.#onDiagnostics();
    });
    this.#connection.onRequest('workspace/inlayHint/refresh', () => this.#onHints());
    this.#connection.listen();
  }

  /** Each of these ends when the diagnostics have come. */
  async open(text: string): Promise<void> {
    const capabilities = { workspace: { inlayHint: { refreshSupport: true } } };
    await this.#connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
    await this.#change('didOpen', { languageId: 'wgsl', text }, {});
  }

  replace(start: Position, end: Position, text: string): Promise<void> {
    return this.#change('didChange', {}, { contentChanges: [{ range: { start, end }, text }] });
  }

  ask(method: string, position: Position): Promise<unknown> {
    return this.#connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position });
  }

  slowHints(): Promise<void> {
    return new Promise((resolve) => {
      this.#onHints = resolve;
    });
  }

  /** Its CPU time in milliseconds, and if it is told to collect its garbage first, the bytes that it holds. */
  async usage(collect = false): Promise<{ cpu: number; bytes: number }> {
    this.#child.send(collect);
    const [usage] = await once(this.#child, 'message');
    return usage;
  }

  stop(): void {
    this.#connection.dispose();
    this.#child.kill();
  }

  #change(method: string, own: object, more: object): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#onDiagnostics = resolve;
      const textDocument = { uri, version: ++this.#version, ...own };
      this.#connection.sendNotification(`textDocument/${method}`, { textDocument, ...more }).catch(reject);
    });
  }
}

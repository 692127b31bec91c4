import { LanguageService, type Problem } from '@lanewise/language';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { SourceFlags } from '../options/source.js';
import { Analyst } from './analyst.js';
import { Backlog } from './backlog.js';
import { DiskHost } from './disk-host.js';
import { fileOf, Translator } from './protocol.js';

/** How long typing must pause, in milliseconds, before the slow analyses start. */
const PAUSE = 250;

/** Keeps the service in step with the editor and the disk, and the editor's diagnostics in step with the service. */
export class Session {
  readonly host: DiskHost;
  readonly service: LanguageService;
  readonly documents = new Map<string, TextDocument>();
  client: ClientCapabilities = {};
  readonly #analyst = new Analyst();
  readonly #unchecked: Backlog;
  readonly #unanalysed: Backlog;
  #loading: Promise<unknown> = Promise.resolve();

  constructor(
    readonly connection: Connection,
    flags: SourceFlags,
  ) {
    this.host = new DiskHost(flags);
    this.service = new LanguageService(this.host);
    const log = (error: unknown): void => connection.console.error((error as Error).stack ?? String(error));
    this.#unchecked = new Backlog(0, (file) => this.#publish(file), log);
    this.#unanalysed = new Backlog(PAUSE, (file) => this.#analyse(file), log);
  }

  translator(): Translator {
    return new Translator(this.documents, this.service);
  }

  /** Waits until the config files of some files have been run. */
  async prepare(files: readonly string[]): Promise<void> {
    this.#loading = this.#loading.then(async () => {
      if (await this.host.load(files)) this.#recheck(this.service.refresh());
    });
    await this.#loading;
  }

  /** Before a search of all files. Not every editor says when one is made. */
  async prepareAll(): Promise<void> {
    this.host.forgetFiles();
    await this.prepare(this.host.listFiles());
  }

  change(document: TextDocument): void {
    const file = fileOf(document.uri);
    this.documents.set(file, document);
    this.#recheck(this.service.update(file, document.getText()));
  }

  close({ uri }: TextDocument): void {
    const file = fileOf(uri);
    this.documents.delete(file);
    this.#recheck(this.service.close(file));
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** Takes note of files that have been written, made or removed. */
  changeOnDisk(files: readonly string[]): void {
    this.host.forgetFiles();
    const isSetting = files.some((file) => this.host.isSetting(file));
    if (isSetting) this.host.forgetSettings();
    // The text of an open file is the editor's, whatever is on disk.
    if (isSetting || files.some((file) => !this.documents.has(file))) this.refresh();
  }

  refresh(): void {
    this.host.forgetFiles();
    this.#recheck(this.service.refresh());
  }

  /** A file's problems. If its project cannot be read, that is its only one, since any other may be a mere effect. */
  problemsOf(file: string): Problem[] {
    const faulty = (code: string, message: string): Problem[] => [
      { file, start: 0, end: 0, severity: 'error', code, message, notes: [] },
    ];
    const text = this.service.textOf(file) ?? '';
    const fault = this.host.faultOf(file, text);
    if (fault !== undefined && this.host.scriptOf(file, text)?.literals().length !== 0)
      return faulty('invalid-project', fault);
    try {
      return this.service.diagnostics(file);
    } catch (error) {
      this.connection.console.error((error as Error).stack ?? '');
      return faulty('internal-error', `internal error: ${(error as Error).message}`);
    }
  }

  #recheck(files: readonly string[]): void {
    this.#unchecked.add(files);
    this.#unanalysed.add(files);
  }

  async #publish(file: string): Promise<void> {
    await this.prepare([file]);
    const document = this.documents.get(file);
    if (!document) return;
    const translator = this.translator();
    const diagnostics = this.problemsOf(file).map((problem) => translator.diagnostic(problem));
    await this.connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
  }

  async #analyse(file: string): Promise<void> {
    await this.prepare([file]);
    const request = this.documents.has(file) ? this.service.insightRequest(file) : undefined;
    if (!request || !this.service.setInsights(request, await this.#analyst.answer(request))) return;
    // The editor may take its time to reply, and the next file need not wait for that.
    if (this.client.workspace?.inlayHint?.refreshSupport)
      this.connection.languages.inlayHint.refresh().catch(() => {});
  }
}

// Most of a short run is V8 parsing the compiler and making bytecode for each function that it calls. A code cache
// keeps that bytecode for the next run. It holds nothing of any shader, and a run is the same without it, so a
// cache that cannot be read or written only costs time.
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { attempt } from './attempt.js';

// An import of this module would also load its streams and promises.
const fs = process.getBuiltinModule('node:fs');
const { tmpdir } = process.getBuiltinModule('node:os');

/** Saving takes half as long as Node's own start, so only a run that took this many times that start pays for it. */
const SLOW_RUN = 5;
/** A cache is replaced by one that is this many times its size. */
const WORTHWHILE_GROWTH = 1.02;

/** V8 runs a cache unchecked, so it must be in a folder that nobody else can write to. */
function privateFolder(): string | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  // Windows has no user ids, and gives each user a temporary folder.
  const user = process.getuid?.();
  const folder = join(tmpdir(), `lanewise-code-cache-${user ?? 'user'}`);
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { mode: 0o700 });
  const stats = fs.lstatSync(folder);
  const isPrivate = user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0);
  return stats.isDirectory() && isPrivate ? folder : undefined;
}

/**
 * A file that holds one function, in the manner of CommonJS, and whose name changes with its text.
 * V8 itself refuses a cache that was made under other flags.
 */
export class CachedScript {
  readonly #secondsToStart = process.uptime();
  readonly #cachePath: string | undefined;
  readonly #cachedBytes: number;
  readonly #script: Script;

  constructor(readonly url: URL) {
    const filename = fileURLToPath(url);
    const folder = attempt(privateFolder);
    const path = folder && join(folder, `${basename(filename, '.js')}-${process.version}-${process.arch}`);
    const cachedData = path ? attempt(() => fs.readFileSync(path)) : undefined;
    // The bundler writes ASCII, which this encoding reads with the fewest copies.
    this.#script = new Script(fs.readFileSync(filename, 'latin1'), { filename, cachedData });
    this.#cachePath = path;
    this.#cachedBytes = cachedData && !this.#script.cachedDataRejected ? cachedData.length : 0;
  }

  /** Runs the file and returns its exports. */
  load<Exports>(): Exports {
    const module = { exports: {} };
    this.#script.runInThisContext()(module, createRequire(this.url), this.url.href);
    return module.exports as Exports;
  }

  /** A cache holds the functions that earlier runs called. A slow run may have called more, and adds them. */
  saveIfSlow(): void {
    const path = this.#cachePath;
    const isSlow = this.#cachedBytes === 0 || process.uptime() > SLOW_RUN * this.#secondsToStart;
    if (path === undefined || !isSlow) return;
    const data = this.#script.createCachedData();
    if (data.length < WORTHWHILE_GROWTH * this.#cachedBytes) return;
    const temporary = join(dirname(path), `${process.pid}-${Math.random()}.tmp`);
    attempt(() => {
      try {
        // No other run, and no loss of power, may leave half of a cache under its name.
        fs.writeFileSync(temporary, data, { flush: true });
        fs.renameSync(temporary, path);
      } finally {
        fs.rmSync(temporary, { force: true });
      }
    });
  }
}

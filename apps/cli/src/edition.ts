// The program is bundled twice. The plain bundle has only `opt` and `check`, without plugins or the file watcher,
// since all that a bundle holds slows its start. The launcher takes `full` for the rest, or when the plain one asks.

declare global {
  /** Whether this is the full bundle. The build fills it in, and drops the code that it rules out. */
  const IS_FULL: boolean;
}

/** Abandons a run of the plain bundle. It must be thrown before anything is read from stdin or written. */
export class NeedsFullProgram extends Error {}

// The program is bundled twice. Lending whole packages to plugins, and the file watcher, would slow every
// start, so only the `full` bundle has them. The launcher turns to it when the plain one asks.

declare global {
  /** Whether this is the full bundle. The build fills it in, and drops the code that it rules out. */
  const IS_FULL: boolean;
}

/** Abandons a run of the plain bundle. It must be thrown before anything is read from stdin or written. */
export class NeedsFullProgram extends Error {}

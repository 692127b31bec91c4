// What the program and its module hooks, which Node runs on another thread, agree on.
import type { MessagePort } from 'node:worker_threads';

/** Starts a specifier whose rest is an `ImportRequest` as JSON. */
export const REQUEST = 'lanewise-import:';

export interface ImportRequest {
  readonly specifier: string;
  /** The URL to resolve it from. */
  readonly parent: string;
  /** Node runs a module once for each URL, so each reload puts a higher number in the URLs of the project's files. */
  readonly generation: number;
}

/** The name of the global symbol under which the program keeps the packages that it lends. */
export const LENT = 'lanewise.lent';

export interface HooksData {
  /** The names that each lent package exports. */
  readonly lent: Record<string, string[]>;
  /** Is sent the path of each of the project's own files that is loaded. */
  readonly port: MessagePort;
}

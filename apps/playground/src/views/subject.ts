import type { Source } from '../state/state.js';
import type { Answer } from '../ui/use-query.js';
import type { Lens } from '../worker/analysis.js';

/** What each view is told of the shader. */
export interface Subject {
  readonly build: Answer<'build'>;
  readonly lens: Lens;
  /** The source as it now stands, once it is known to have no errors. */
  readonly valid: Source | undefined;
  /** Why there is nothing to show, once it is known to have some. */
  readonly refusal: string | undefined;
}

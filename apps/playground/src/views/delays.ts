import type { Source } from '../state/state.js';
import { analyst } from '../worker/channel.js';
import type { Method } from '../worker/methods.js';

/** A pause in typing, in milliseconds, that suggests no key is about to follow. */
const LONG_PAUSE = 300;

/** In a large shader the gutter waits longest, so that the view goes first and its analysis serves both. */
export const gutterDelay = ({ length }: Source): number => (length > 20_000 ? LONG_PAUSE + 50 : 0);

/** A view starts at once, unless it has been so slow that work which a key abandons would hold up the next. */
export const viewDelay = (method: Method): number =>
  (analyst.durations.get(method) ?? 0) > 500 ? LONG_PAUSE : 0;

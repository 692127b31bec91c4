import type { Selection } from '../cases.js';
import type { Configuration, OptionName } from '../configurations.js';
import type { Scoreboard } from '../scoreboard.js';

export interface SuiteRun extends Selection {
  corpus: string;
  /** What the user asked for; each suite has a default. */
  configurations: readonly Configuration[] | undefined;
  /** The options to try on every shader. By default each shader gets one, in turn. */
  option?: readonly OptionName[] | undefined;
  peers: boolean;
  board: Scoreboard;
}

export type Suite = (run: SuiteRun) => Promise<void>;

import { type Place, siteAt } from '@lanewise/interpreter';
import type { IrModule, SourceLocation } from '@lanewise/ir';

/** Where an instruction is in the source. One with no place there, as in SPIR-V, counts as being at the start. */
export const locationOf = ({ sources }: IrModule, place: Place): SourceLocation =>
  siteAt(sources, place).location ?? { line: 1, column: 1, length: 0 };

import type { Pass } from '@lanewise/pass-manager';
import { deadDeclarations } from './calls/dead-declarations.js';
import { deadParams } from './calls/dead-params.js';
import { inline } from './calls/inline.js';
import { flatten } from './control/flatten.js';
import { simplifyCfg } from './control/simplify-cfg.js';
import { structure } from './control/structure.js';
import { indexPasses } from './indices/index.js';
import { loopPasses } from './loops/index.js';
import { memoryPasses } from './memory/index.js';
import { portablePasses } from './portable/index.js';
import { pressurePasses } from './pressure/index.js';
import { dce } from './scalar/dce.js';
import { gvn } from './scalar/gvn.js';
import { licm } from './scalar/licm.js';
import { localize } from './scalar/localize.js';
import { mergeLoads } from './scalar/merge-loads.js';
import { promote } from './scalar/promote.js';
import { sccp } from './scalar/sccp.js';
import { simplify } from './scalar/simplify.js';
import { specialize } from './scalar/specialize.js';
import { split } from './scalar/split.js';
import { shareExpressions } from './size/share-expressions.js';
import { uniformityPasses } from './uniformity/index.js';
import { workgroupPasses } from './workgroup/index.js';

export const builtinPasses: readonly Pass[] = [
  structure,
  specialize,
  inline,
  localize,
  split,
  promote,
  simplify,
  sccp,
  gvn,
  licm,
  flatten,
  simplifyCfg,
  dce,
  deadParams,
  deadDeclarations,
  shareExpressions,
  ...memoryPasses,
  ...uniformityPasses,
  mergeLoads,
  ...indexPasses,
  ...loopPasses,
  ...workgroupPasses,
  ...pressurePasses,
  ...portablePasses,
];

import { definePass } from '@lanewise/pass-manager';
import { structure as addMarks } from '@lanewise/structure';
import { separateLoopHeaders } from './loop-headers.js';

export const structure = definePass({
  name: 'structure',
  summary: 'Give merge marks to a function that was built with plain jumps, and each loop one way in.',
  run(fn) {
    if (fn.structured) return separateLoopHeaders(fn);
    addMarks(fn);
    return true;
  },
});

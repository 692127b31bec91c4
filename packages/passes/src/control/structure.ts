import { definePass } from '@lanewise/pass-manager';
import { structure as addMarks } from '@lanewise/structure';

export const structure = definePass({
  name: 'structure',
  summary: 'Give merge marks to a function that was built with plain jumps.',
  run(fn) {
    if (fn.structured) return false;
    addMarks(fn);
    return true;
  },
});

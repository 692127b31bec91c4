// What a new process or a page can be asked to time.
import { algorithms } from './algorithms.js';
import { features, type Work } from './features.js';

export { WARM_UP_MILLISECONDS, warmTime } from './features.js';

export function loadWork(name: string): Promise<Work> {
  const workload = [...features, ...algorithms].find((candidate) => candidate.name === name);
  if (workload === undefined) throw new Error(`no feature is named ${name}`);
  return workload.load();
}

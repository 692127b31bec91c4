// Times whole Node processes. Forking takes longer the more memory the parent holds, which would add the same to
// every contender and so flatter a ratio; hence this small process. Usage: spawner.js <JSON file>.
import { readFileSync } from 'node:fs';
import { runNode } from './processes.js';
import { race } from './timing.js';

interface Entries {
  rounds: number;
  /** Node's arguments, by contender. */
  calls: Record<string, readonly string[]>;
}

// Node reads those certificates at every start, which flatters a ratio in the same way.
delete process.env.NODE_EXTRA_CA_CERTS;

const { rounds, calls }: Entries = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const contenders = Object.entries(calls).map(([name, args]) => [name, () => runNode(args)]);
console.log(JSON.stringify(await race({ clock: 'wall', rounds }, Object.fromEntries(contenders), 1)));

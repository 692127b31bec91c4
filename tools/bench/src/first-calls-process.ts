// Usage: first-calls-process.js <contender> <files...>; it prints the times as JSON.
import { readFileSync } from 'node:fs';
import { type Contender, timeFirstCalls } from './first-calls.js';

const [contender, ...files] = process.argv.slice(2);
const sources = files.map((file) => readFileSync(file, 'utf8'));
console.log(JSON.stringify(await timeFirstCalls(contender as Contender, sources)));

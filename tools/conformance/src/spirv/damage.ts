import { compile, readSource } from '@lanewise/compiler';
import { verifyModule } from '@lanewise/ir';
import { instructionStarts, type Random } from '@lanewise/oracles';
import { isRefusal, messageOf } from '../failures.js';

/** A copy of a module with one random fault. Most keep the framing, so that they get past the first scan. */
export function damage(words: Uint32Array, random: Random): Uint32Array {
  const copy = words.slice();
  const starts = instructionStarts(words);
  const start = random.pickRecent(starts);
  const length = words[start] >>> 16;
  const operand = start + random.between(1, Math.max(1, length - 1));
  const kind = random.below(12);
  if (kind === 0) return copy.subarray(0, random.below(words.length));
  if (kind === 1) return Uint32Array.from([...words.subarray(0, start), ...words.subarray(start + length)]);
  if (kind === 2) copy[random.below(words.length)] ^= 1 << random.below(32);
  else if (kind === 3)
    copy[operand] = random.pick([0, 1, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff, 0x7f800000]);
  else if (kind === 4) copy[start] = (length << 16) | (words[random.pick(starts)] & 0xffff);
  else if (kind === 5) copy[start] = (length << 16) | random.below(400);
  else if (kind <= 8) copy[operand] += random.between(-3, 3);
  else copy[operand] = random.below(Math.min(words[3], 1 << 16));
  return copy;
}

/** Compiles a binary. It may be refused with a diagnostic; any other exception is a `fault`. */
export function survive(words: Uint32Array): { code?: string; fault?: string } {
  try {
    // The reader does not run the IR's verifier, so this shows whether its own checks are enough.
    verifyModule(readSource(words).module);
    return { code: compile(words, { level: 0 }).code };
  } catch (error) {
    return isRefusal(error) ? {} : { fault: messageOf(error) };
  }
}

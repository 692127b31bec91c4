/** `to = from`. Locations are any integers but `TEMPORARY`; give a constant one that nothing writes. */
export interface Move {
  readonly to: number;
  readonly from: number;
}

/** The one extra location that breaks a cycle. It is read once, before it is next written. */
export const TEMPORARY = -0x40000000;

/**
 * Orders moves that happen all at once so that they can run one by one. Moves of a location to itself
 * are dropped, independent moves keep their order, and each cycle that no other move breaks costs one
 * extra move. A move that keeps its source is returned as the same object. Linear time.
 */
export function sequentializeMoves(parallel: readonly Move[]): Move[] {
  const moves = parallel.filter((move) => move.to !== move.from);
  if (moves.length < 2) return moves;
  const writerOf = new Map<number, number>();
  for (let i = 0; i < moves.length; i++) writerOf.set(moves[i].to, i);
  if (writerOf.size < moves.length) throw new Error('two parallel moves write the same location');

  // Move `i` must run before `blocked[i]`, which overwrites its source.
  const blocked = moves.map((move) => writerOf.get(move.from) ?? NO_MOVE);
  const readers = moves.map(() => 0);
  for (const move of blocked) if (move !== NO_MOVE) readers[move]++;

  const ordered: Move[] = [];
  // For a move on a cycle, another location that already holds what it overwrites.
  const savedIn = moves.map(() => TEMPORARY);
  for (let first = 0; first < moves.length; first++) {
    for (let i = first; i !== NO_MOVE && readers[i] === 0; i = blocked[i]) {
      ordered.push(moves[i]);
      readers[i] = DONE;
      if (blocked[i] === NO_MOVE) break;
      readers[blocked[i]]--;
      savedIn[blocked[i]] = moves[i].to;
    }
  }
  for (let member = 0; member < moves.length; member++) {
    if (readers[member] === DONE) continue;
    let first = blocked[member];
    while (first !== member && savedIn[first] === TEMPORARY) first = blocked[first];
    if (savedIn[first] === TEMPORARY) ordered.push({ to: TEMPORARY, from: moves[first].to });
    for (let i = first; readers[i] !== DONE; i = blocked[i]) {
      ordered.push(blocked[i] === first ? { to: moves[i].to, from: savedIn[first] } : moves[i]);
      readers[i] = DONE;
    }
  }
  return ordered;
}

const NO_MOVE = -1;
const DONE = -1;

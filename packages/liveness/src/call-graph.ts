import { type Instruction, InstructionKind, type Program } from './program.js';

export interface CallSite {
  readonly caller: number;
  readonly block: number;
  readonly instruction: Instruction;
}

export interface CallGraph {
  /** Every call, in order of position. */
  readonly sites: readonly CallSite[];
  /** For each routine, those that it calls directly, each once. */
  readonly callees: readonly (readonly number[])[];
  /** Every routine, each after all that it calls. */
  readonly calleesFirst: readonly number[];
}

/** Builds the call graph. Recursion is refused, since a routine has one set of registers. */
export function callGraph(program: Program): CallGraph {
  const { routines, blocks } = program;
  const sites: CallSite[] = [];
  const callees = routines.map((): number[] => []);
  const callers = routines.map((): number[] => []);
  for (let block = 0; block < blocks.length; block++) {
    const caller = blocks[block].owner;
    for (const instruction of blocks[block].instructions) {
      if (instruction.kind !== InstructionKind.Call) continue;
      checkSignature(program, instruction);
      sites.push({ caller, block, instruction });
      if (callers[instruction.callee].at(-1) === caller) continue;
      callers[instruction.callee].push(caller);
      callees[caller].push(instruction.callee);
    }
  }
  const waiting = callees.map((list) => list.length);
  const calleesFirst = [...waiting.keys()].filter((routine) => waiting[routine] === 0);
  for (const routine of calleesFirst) {
    for (const caller of callers[routine]) if (--waiting[caller] === 0) calleesFirst.push(caller);
  }
  if (calleesFirst.length < routines.length) {
    const stuck = waiting.findIndex((count) => count > 0);
    throw new Error(`routine ${routines[stuck].name || stuck} is recursive, or calls one that is`);
  }
  return { sites, callees, calleesFirst };
}

function checkSignature({ routines }: Program, { callee, number, uses, defs }: Instruction): void {
  const routine = routines[callee];
  if (routine === undefined)
    throw new RangeError(`call ${number} names routine ${callee}, which does not exist`);
  if (uses.length !== routine.parameters.length || defs.length !== routine.results.length) {
    throw new RangeError(`call ${number} does not match the signature of routine ${routine.name || callee}`);
  }
}

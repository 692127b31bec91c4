import { Failures, inBatches, messageOf } from '@lanewise/conformance';
import { type Diagnostic, verifyModule } from '@lanewise/ir';
import { type DawnVerdict, dawnCheck, Random, type Shader } from '@lanewise/oracles';
import { readWgsl } from '@lanewise/wgsl';
import { flowProgram } from './flows.js';
import { mutate, type Pieces, split } from './mutations.js';

/** Makes one case. `flags` says how. */
export type CaseMaker = (random: Random) => Shader & { flags: string };

export function mutantsOf(shaders: readonly Shader[]): CaseMaker {
  const cache = new Map<Shader, Pieces>();
  return (random) => {
    const shader = random.pick(shaders);
    const pieces = cache.get(shader) ?? split(shader.source);
    cache.set(shader, pieces);
    const { source, edits } = mutate(pieces, random);
    return { name: shader.name, source, flags: edits.join(', ') };
  };
}

export const flows: CaseMaker = (random) => ({ name: 'flow', source: flowProgram(random), flags: '' });

export interface Tally {
  readonly failures: Failures;
  accepted: number;
  refused: number;
  /** Of those refused, how many for uniformity, and how many with the first error on Dawn's line. */
  notUniform: number;
  sameLine: number;
}

/** Compares `count` cases with Dawn. Case `i` depends only on the seed and `i`, and takes the makers in turn. */
export async function runCampaign(makers: readonly CaseMaker[], count: number, seed: number): Promise<Tally> {
  const tally: Tally = { failures: new Failures(), accepted: 0, refused: 0, notUniform: 0, sameLine: 0 };
  const first = new Random(seed).word();
  const indices = Array.from({ length: count }, (_, index) => index);
  await inBatches(indices, 200, async (index) => {
    const { name, source, flags } = makers[index % makers.length](new Random(first + index));
    const dawn = await dawnCheck(source);
    let fault: [check: string, message: string] | undefined;
    try {
      fault = compare(source, dawn, tally);
    } catch (error) {
      fault = ['Exception', messageOf(error)];
    }
    if (fault)
      tally.failures.add({
        name: `${name} #${index}`,
        flags,
        check: fault[0],
        message: fault[1],
        input: source,
      });
  });
  return tally;
}

const describe = ({ message, line }: Pick<Diagnostic, 'message' | 'line'>): string =>
  `${message}\n(line ${line})`;

function compare(
  source: string,
  dawn: DawnVerdict,
  tally: Tally,
): [check: string, message: string] | undefined {
  const { module, diagnostics } = readWgsl(source);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (dawn.error) {
    tally.refused++;
    if (/must only be called from|to be uniform/.test(dawn.error.message)) tally.notUniform++;
    if (error?.line === dawn.error.line) tally.sameLine++;
    return error ? undefined : ['Only Dawn refuses', describe(dawn.error)];
  }
  tally.accepted++;
  if (error) return ['Only Dawn accepts', describe(error)];
  if (module) verifyModule(module);
  const ours = diagnostics.find(({ severity }) => severity === 'warning');
  const theirs = dawn.messages.find(({ severity }) => severity === 'warning');
  if (ours && !theirs) return ['Dawn does not warn', describe(ours)];
  return theirs && !ours ? ['Only Dawn warns', describe(theirs)] : undefined;
}

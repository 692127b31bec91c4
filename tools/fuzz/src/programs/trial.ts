import { compile, readSource } from '@lanewise/compiler';
import { type Configuration, type Failure, flagsOf, messageOf, OutputJudge } from '@lanewise/conformance';
import type { IrModule } from '@lanewise/ir';
import { dawnError, openDevice } from '@lanewise/oracles';
import { difference, interpret, isOnHardware, openTarget, runOnDevice, type Words } from './execute.js';
import type { Program } from './grammar/program.js';
import type { Variant } from './plan.js';

export interface Mismatch extends Failure {
  variant: Variant;
}

export interface Outcome {
  failures: Mismatch[];
  /** Runs where lavapipe alone is wrong: SwiftShader gives the interpreter's words for the same text. */
  driverFaults: Mismatch[];
  counts: { outputs: number; nagaChecks: number; deviceRuns: number; specialised: number; coarsened: number };
}

const outcomeOf = (failures: Mismatch[]): Outcome => ({
  failures,
  driverFaults: [],
  counts: { outputs: 0, nagaChecks: 0, deviceRuns: 0, specialised: 0, coarsened: 0 },
});

const read = (source: string): IrModule => readSource(source, {}).module;

/** What a run of `work` gets wrong, if anything. */
function faultOf(expected: Words, work: () => Words): string | undefined {
  try {
    return difference(expected, work());
  } catch (error) {
    return messageOf(error);
  }
}

/** SwiftShader has no f16. Every half in a generated program is exact, so a float in its place gives the same. */
function withoutHalves(code: string): string {
  return code
    .replace(/enable f16;|(?<=enable [^;]*)(?:,\s*f16|f16,)/, '')
    .replace(/\bf16\b/g, 'f32')
    .replace(/(?<=\bvec\d|\b\d[\d.]*)h\b/g, 'f');
}

/** Checks one program: its original and its outputs must all leave the words that the interpreter gives the original. */
class Trial {
  readonly outcome = outcomeOf([]);
  readonly #program: Program;
  readonly #expected: Words;
  readonly #judge: OutputJudge;

  constructor(program: Program, expected: Words) {
    this.#program = program;
    this.#expected = expected;
    this.#judge = new OutputJudge(program.source);
  }

  async run(variant: Variant): Promise<void> {
    const { options } = variant;
    const { source } = this.#program;
    const { failures, counts } = this.outcome;
    if (options === undefined) return this.#runOnDevices(variant, source);
    let output: string;
    try {
      const { code, diagnostics } = compile(source, { ...options, verifyIr: true });
      const says = (code: string): boolean => diagnostics.some((diagnostic) => diagnostic.code === code);
      if (options.expect && !says('not-specialised')) counts.specialised++;
      if (says('coarsened')) counts.coarsened++;
      output = code;
    } catch (error) {
      failures.push(mismatch(this.#program, variant, 'Compiles', messageOf(error)));
      return;
    }
    counts.outputs++;
    if (this.#judge.nagaAcceptsInput) counts.nagaChecks++;
    const findings = await this.#judge.judge(output);
    const accepted = findings['Dawn accepts'] === undefined;
    const wrong = accepted ? this.#interpretOutput(options, output) : undefined;
    for (const [check, message] of Object.entries({ ...findings, 'Same in the interpreter': wrong })) {
      if (message !== undefined) failures.push(mismatch(this.#program, variant, check, message, output));
    }
    if (accepted && wrong === undefined) await this.#runOnDevices(variant, output);
  }

  #constantsFor(options: Configuration | undefined): Record<string, number> {
    return options?.constants ? {} : this.#program.constants;
  }

  #interpretOutput(options: Configuration, output: string): string | undefined {
    const faultIn = (module: () => IrModule): string | undefined =>
      faultOf(this.#expected, () => interpret(module(), this.#program, this.#constantsFor(options)));
    const fault = faultIn(() => read(output));
    if (fault === undefined) return undefined;
    let culprit: string | undefined;
    compile(this.#program.source, {
      ...options,
      onPass: ({ name, module }) => {
        if (culprit === undefined && faultIn(() => module) !== undefined) culprit = name;
      },
    });
    return `goes wrong in ${culprit ?? 'the back end'}\n${fault}`;
  }

  async #runOnDevices(variant: Variant, code: string): Promise<void> {
    const { features } = this.#program;
    // Devices need not reconverge as the interpreter does, and Dawn does not zero `var x: T;` again in a loop.
    const open =
      features.divergentSubgroups || (variant.options === undefined && features.implicitZeroInLoops);
    if (!variant.onDevice || open) return;
    const faultOn = (device: GPUDevice, text: string): Promise<string | undefined> =>
      runOnDevice(device, text, this.#program, this.#constantsFor(variant.options)).then(
        (words) => difference(this.#expected, words),
        messageOf,
      );
    this.outcome.counts.deviceRuns++;
    const fault = await faultOn(await openTarget(), code);
    if (fault === undefined) return;
    const { failures, driverFaults } = this.outcome;
    const list =
      !isOnHardware() && (await faultOn(await openDevice('swiftshader'), withoutHalves(code))) === undefined
        ? driverFaults
        : failures;
    const check = list === failures ? 'Same on devices' : 'Same on lavapipe';
    list.push(mismatch(this.#program, variant, check, fault, variant.options && code));
  }
}

function mismatch(
  program: Program,
  variant: Variant,
  check: string,
  message: string,
  output?: string,
): Mismatch {
  const flags = variant.options ? flagsOf(variant.options) : '(the original)';
  return { name: `seed ${program.seed}`, flags, check, message, input: program.source, output, variant };
}

export async function runTrial(program: Program, variants: readonly Variant[]): Promise<Outcome> {
  const unusable = (check: string, message: string): Outcome =>
    outcomeOf([mismatch(program, { onDevice: false }, check, message)]);
  const refusal = await dawnError(program.source);
  if (refusal !== undefined) return unusable('The original is valid', refusal);
  let expected: Words;
  try {
    expected = interpret(read(program.source), program, program.constants);
  } catch (error) {
    return unusable('The original runs', messageOf(error));
  }
  const trial = new Trial(program, expected);
  await Promise.all(variants.map((variant) => trial.run(variant)));
  return trial.outcome;
}

import { type CompileOptions, compile } from '@lanewise/compiler';
import { parseModule, printModule, verifyModule } from '@lanewise/ir';
import { dawnError, nagaError } from '@lanewise/oracles';
import { type Directives, readDirectives } from './directives.js';
import { messageOf } from './failures.js';

/** For each check that applied, what went wrong, or `undefined` when it held. */
export type Findings = Record<string, string | undefined>;

// Language features that a module may use without asking, where their use shows in its tokens.
const visibleFeatures: Record<string, RegExp> = {
  unrestricted_pointer_parameters: /\bfn\s+[^{]*\bptr\s*<\s*(?:storage|uniform|workgroup)\b/,
  packed_4x8_integer_dot_product: /\b(?:dot4[UI]8Packed|pack4x[UI]8(?:Clamp)?|unpack4x[UI]8)\s*\(/,
  readonly_and_readwrite_storage_textures: /\btextureBarrier\s*\(|\btexture_storage_\w+\s*<[^>]*\bread/,
};

/** Judges the outputs of one valid input by outside compilers, once for each distinct text. */
export class OutputJudge {
  readonly #input: string;
  readonly #directives: Directives;
  readonly #findings = new Map<string, Promise<Findings>>();
  readonly nagaAcceptsInput: boolean;

  constructor(input: string) {
    this.#input = input;
    this.#directives = readDirectives(input);
    this.nagaAcceptsInput = nagaError(input) === undefined;
  }

  judge(output: string): Promise<Findings> {
    const findings = this.#findings.get(output) ?? this.#judgeAnew(output);
    this.#findings.set(output, findings);
    return findings;
  }

  async #judgeAnew(output: string): Promise<Findings> {
    const refusal = await dawnError(output);
    if (refusal !== undefined) return { 'Dawn accepts': refusal };
    const directives = readDirectives(output);
    return {
      'Dawn accepts': undefined,
      ...(this.nagaAcceptsInput && { 'naga accepts': nagaError(output) }),
      'No new feature': this.#newFeature(directives),
      'No idle enable': await idleEnable(directives),
    };
  }

  #newFeature({ enable, requires, rest }: Directives): string | undefined {
    const before = this.#directives;
    // An alias can hide a pointer's address space from the pattern.
    const hidden = /\balias\b[^;]*\bptr\b/.test(this.#input);
    const added = [
      ...enable.filter((name) => !before.enable.includes(name)),
      ...requires.filter((name) => !before.requires.includes(name)),
      ...Object.entries(visibleFeatures)
        .filter(([, use]) => !hidden && use.test(rest) && !use.test(before.rest))
        .map(([name]) => name),
    ];
    return added.length > 0 ? `the output adds ${added.join(', ')}` : undefined;
  }
}

/** An extension that Dawn does not miss when it is taken out. A module with no entry point may keep any. */
async function idleEnable({ enable, rest }: Directives): Promise<string | undefined> {
  if (!/@\s*(?:vertex|fragment|compute)\b/.test(rest)) return undefined;
  for (const name of enable) {
    const others = enable.filter((other) => other !== name).map((other) => `enable ${other};`);
    if ((await dawnError(others.join('') + rest)) === undefined) return `the output does not need ${name}`;
  }
  return undefined;
}

/** Why a module's IR does not verify, or does not print the same after being parsed back. */
export function irTextFault(source: string, options: CompileOptions): string | undefined {
  try {
    const text = compile(source, { ...options, target: 'ir' }).code;
    const module = parseModule(text);
    verifyModule(module);
    const before = text.split('\n');
    const after = printModule(module).split('\n');
    const line = before.findIndex((expected, index) => expected !== after[index]);
    if (line < 0 && before.length === after.length) return undefined;
    return `the text changes\n${before[line]}\n${after[line]}`;
  } catch (error) {
    return messageOf(error);
  }
}

import type { Expectation } from '../expect/expectations.js';
import { expectationOf, type UniformWord } from '../expect/worth.js';
import { UniformHistory } from './history.js';
import type { Chooser } from './passes.js';
import { type BoundGroup, type DynamicBindings, readWords } from './uniforms.js';

/** The slow work that a pipeline asks for. Each gives `undefined` if it fails. */
export interface PipelineServices {
  survey(): Promise<UniformWord[] | undefined>;
  build(expect: Expectation, count: { readonly dispatches: number }): Promise<GPUComputePipeline | undefined>;
}

/** A pipeline that is dispatched only once, as in setting up, costs no compiling at all. */
const SURVEY_AT = 2;

/** One of the page's pipelines, with its variants. */
export class WatchedPipeline implements Chooser {
  #dispatches = 0;
  #words: readonly UniformWord[] = [];
  #bits = new Uint32Array(0);
  #history: UniformHistory<GPUComputePipeline> | undefined;

  constructor(
    readonly original: GPUComputePipeline,
    readonly dynamicBindings: DynamicBindings,
    readonly services: PipelineServices,
    readonly after: number,
    readonly maxCases: number,
  ) {}

  choose(groups: readonly (BoundGroup | undefined)[]): GPUComputePipeline {
    const history = this.#history;
    if (!history) {
      if (++this.#dispatches === SURVEY_AT) this.services.survey().then((words) => this.#watch(words ?? []));
      return this.original;
    }
    const isKnown = !history.isSpent && readWords(this.#words, groups, this.dynamicBindings, this.#bits);
    return (isKnown && history.observe(this.#bits)) || this.original;
  }

  #watch(words: readonly UniformWord[]): void {
    this.#words = words;
    this.#bits = new Uint32Array(words.length);
    this.#history = new UniformHistory(words.length, this.after, this.maxCases, async (hot) => {
      const bits = new Map(hot.words.map((word, i) => [words[word], hot.bits[i]]));
      const expect = expectationOf([...bits.keys()], (word) => bits.get(word) as number);
      hot.variant = await this.services.build(expect, hot.count);
    });
  }
}

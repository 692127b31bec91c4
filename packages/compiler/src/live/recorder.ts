import type { Expectation } from '../expect/expectations.js';
import type { Profile, ShaderKeys } from '../expect/profile.js';

interface Recorded {
  readonly keys: ShaderKeys;
  readonly label: string;
  /** Each count goes on rising while its case is in use. */
  readonly cases: { readonly expect: Expectation; readonly count: { readonly dispatches: number } }[];
}

const MAX_SHADERS = 1024;
const MAX_CASES = 32;

/** Keeps the hot cases of each shader, for a profile. */
export class ProfileRecorder {
  readonly #shaders = new Map<string, Recorded>();

  add(keys: ShaderKeys, label: string, expect: Expectation, count: { readonly dispatches: number }): void {
    const shader = this.#shaders.get(keys.text) ?? { keys, label, cases: [] };
    if (this.#shaders.size < MAX_SHADERS) this.#shaders.set(keys.text, shader);
    if (shader.cases.length === MAX_CASES)
      shader.cases.sort((a, b) => b.count.dispatches - a.count.dispatches).pop();
    shader.cases.push({ expect, count });
  }

  profile(): Profile {
    const shaders = [...this.#shaders.values()].map(({ keys, label, cases }) => {
      // Several pipelines of one shader may have had the same case.
      const totals = new Map<string, number>();
      for (const { expect, count } of cases) {
        const json = JSON.stringify(expect);
        totals.set(json, (totals.get(json) ?? 0) + count.dispatches);
      }
      const merged = [...totals].map(([json, dispatches]) => ({ dispatches, expect: JSON.parse(json) }));
      return { label, ...keys, cases: merged.sort((a, b) => b.dispatches - a.dispatches) };
    });
    return { lanewiseProfile: 1, shaders };
  }
}

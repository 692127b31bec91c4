import type { Value } from '@lanewise/ir';
import type { Activity } from '../activity.js';
import type { Region } from '../canonical/statements.js';
import type { Code } from '../code.js';

/** A variable for the adjoint of each active value or local variable. It starts at zero each time its region is swept. */
export class Adjoints {
  readonly #variables = new Map<Value, Value>();
  readonly #anchors = new Map<Region, Value>();

  constructor(
    readonly code: Code,
    readonly activity: Activity,
  ) {}

  /** The reverse of `region` starts here. */
  open(region: Region): void {
    this.#anchors.set(region, this.code.anchor());
  }

  of(value: Value): Value {
    let variable = this.#variables.get(value);
    if (variable === undefined) {
      const { tree } = this.activity;
      const type = tree.fn.type(value);
      const name = tree.fn.nameOf(value);
      variable = this.code
        .ahead(this.#anchors.get(tree.regionOf(value) ?? tree.body) as Value)
        .variable(name && `d_${name}`, type.kind === 'pointer' ? type.element : type);
      this.#variables.set(value, variable);
    }
    return variable;
  }

  /** Adds what is behind the pointer `source` to the adjoint of `value`, if that is active. */
  add(value: Value, source: Value): void {
    if (this.activity.isActive(value)) this.code.addInto(this.of(value), source);
  }

  /** Moves the adjoints of `phis` to the values that they took. All move at once, since one may take another. */
  passOn(phis: readonly Value[], taken: readonly Value[]): void {
    const { code } = this;
    const moves = [...phis.entries()]
      .filter(([, phi]) => this.activity.isActive(phi))
      .map(([index, phi]) => {
        const variable = this.of(phi);
        const type = code.pointee(variable);
        const held = code.variable('', type, code.load(variable));
        code.store(variable, code.zero(type));
        return [taken[index], held];
      });
    for (const [value, held] of moves) this.add(value, held);
  }
}

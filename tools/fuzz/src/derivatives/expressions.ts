/** Random float expressions that stay finite and, but for their kinks, smooth. */
import type { Random } from '@lanewise/oracles';

const VECTORS = ['vec2f', 'vec3f', 'vec4f'] as const;
export const TYPES = ['f32', 'f32', 'f32', ...VECTORS, 'mat2x2f', 'mat3x3f', 'Record', 'Row'] as const;
export type TypeName = (typeof TYPES)[number];

export const DECLARATIONS = `alias Row = array<f32, 5>;
struct Record { a: f32, n: i32, v: vec3f, row: Row }`;

/** Something in scope: a name, or a part of one. */
export interface Place {
  readonly text: string;
  readonly type: TypeName;
  readonly isMutable: boolean;
}

export interface Callee {
  readonly name: string;
  readonly params: readonly TypeName[];
  readonly result: TypeName;
}

/** `#` stands for an operand of the result's type, which is a scalar or a vector. */
const POINTWISE = `(# + #); (# - #); (# * #); (# * #); (-#); (# / (1.5 + sin(#))); (# % 1.75); abs(#); acos(0.8 * sin(#));
  acosh(2.5 + sin(#)); asin(0.8 * cos(#)); asinh(#); atan(#); atan2(#, 1.5 + cos(#)); atanh(0.7 * sin(#)); cos(#); cosh(sin(#));
  (degrees(#) / 64); exp(sin(#)); exp2(cos(#)); floor(#); fma(#, #, #); fract(#); inverseSqrt(1.5 + sin(#)); log(1.5 + sin(#));
  log2(1.5 + cos(#)); max(#, #); min(#, #); mix(#, #, #); modf(#).fract; frexp(2.5 + sin(#)).fract; pow(1.5 + sin(#), cos(#));
  radians(#); saturate(#); sign(#); sin(#); sinh(cos(#)); sqrt(1.25 + sin(#)); step(#, #); tan(sin(#)); tanh(#); trunc(#);
  clamp(#, sin(#) - 1, cos(#) + 1); smoothstep(sin(#) - 1.5, cos(#) + 1.5, #); select(#, #, # < #)`;

/** `{type}` stands for an operand of that type. */
const BY_TYPE: Readonly<Record<TypeName, string>> = {
  f32: `dot({vec3f}, {vec3f}); length({vec2f}); distance({vec4f}, {vec4f}); determinant({mat2x2f}); determinant({mat3x3f});
    determinant(mat4x4f({vec4f}, {vec4f}, {vec4f}, {vec4f})); {vec4f}[{index} % 4]; {Row}[{index}]; {Record}.a; {vec3f}.y;
    ldexp({f32}, {index} % 3 - 1); length({f32})`,
  vec2f:
    'vec2f({f32}, {f32}); {vec4f}.wy; ({mat2x2f} * {vec2f}); {mat2x2f}[{index} % 2]; ({f32} * {vec2f}); ({vec2f} - {f32})',
  vec3f: `vec3f({f32}); vec3f({vec2f}, {f32}); cross({vec3f}, {vec3f}); normalize(2 + sin({vec3f})); ({vec3f} * {mat3x3f});
    reflect({vec3f}, {vec3f}); refract({vec3f}, {vec3f}, 0.5 * sin({f32})); faceForward({vec3f}, {vec3f}, {vec3f}); {Record}.v;
    ({vec3f} / (2 + sin({f32}))); mix({vec3f}, {vec3f}, {f32}); (mat2x3f({vec3f}, {vec3f}) * {vec2f})`,
  vec4f: 'vec4f({f32}, {vec3f}); vec4f({vec2f}, {vec2f}); {vec2f}.xyxx; ({vec4f} * {f32})',
  mat2x2f: `mat2x2f({f32}, {f32}, {f32}, {f32}); ({mat2x2f} * {mat2x2f}); ({mat2x2f} - {mat2x2f}); ({f32} * {mat2x2f});
    (mat3x2f({vec2f}, {vec2f}, {vec2f}) * mat2x3f({vec3f}, {vec3f}))`,
  mat3x3f:
    'mat3x3f({vec3f}, {vec3f}, {vec3f}); transpose({mat3x3f}); ({mat3x3f} + {mat3x3f}); ({mat3x3f} * {f32})',
  Record: 'Record({f32}, 2, {vec3f}, {Row})',
  Row: 'Row({f32}, {f32}, {f32}, {f32}, {f32}); {Record}.row',
};

const forms = (list: string): string[] => list.split(/;\s*/);

export class Expressions {
  /** What is in scope. Blocks cut these back when they end. */
  readonly places: Place[] = [];
  /** Integers that are never negative. */
  readonly counters: string[] = [];
  readonly callees: Callee[] = [];

  constructor(readonly random: Random) {}

  of(type: TypeName, depth: number): string {
    const { random } = this;
    if (depth === 0 || random.chance(0.2)) return this.#leaf(type);
    const callees = this.callees.filter(({ result }) => result === type);
    if (callees.length > 0 && random.chance(0.25)) {
      const { name, params } = random.pick(callees);
      return `${name}(${params.map((param) => this.of(param, depth - 1)).join(', ')})`;
    }
    const isPointwise = (type === 'f32' || type.startsWith('vec')) && random.chance(0.6);
    return random
      .pick(forms(isPointwise ? POINTWISE : BY_TYPE[type]))
      .replace(/#|\{(\w+)\}/g, (_, operand = type) =>
        operand === 'index' ? this.index() : this.of(operand, depth - 1),
      );
  }

  /** An index into a `Row`. */
  index(): string {
    const { random, counters } = this;
    if (counters.length === 0 || random.chance(0.2)) return `${random.below(5)}`;
    const counter = random.pickRecent(counters);
    return random.chance(0.5) ? `(${counter} % 5)` : `((${counter} + ${random.between(1, 4)}) % 5)`;
  }

  condition(): string {
    const { random, counters } = this;
    const one = (): string =>
      counters.length > 0 && random.chance(0.5)
        ? `${random.pickRecent(counters)} % ${random.between(2, 4)} ${random.pick(['==', '!='])} 1`
        : `${this.of('f32', 1)} > ${this.of('f32', 0)} + 0.13`;
    return random.chance(0.2) ? `(${one()}) ${random.pick(['&&', '||'])} (${one()})` : one();
  }

  /** A place of this type, or a part of a larger one. */
  place(type: TypeName, mustBeMutable: boolean): string | undefined {
    const choices = this.places
      .filter(({ isMutable }) => isMutable || !mustBeMutable)
      .flatMap((place) => (place.type === type ? [place.text, place.text] : this.#partsOf(place, type)));
    return choices.length === 0 ? undefined : this.random.pickRecent(choices);
  }

  #partsOf({ text, type: whole }: Place, type: TypeName): string[] {
    if (whole === 'Record')
      return (
        { f32: [`${text}.a`, `${text}.row[${this.index()}]`], vec3f: [`${text}.v`], Row: [`${text}.row`] }[
          type as string
        ] ?? []
      );
    if (type === 'f32' && whole === 'Row') return [`${text}[${this.index()}]`, `${text}[${this.index()}]`];
    if (type === 'f32' && whole.startsWith('vec')) return [`${text}[${this.index()} % 2]`];
    return whole === `mat${type[3]}x${type[3]}f` && type.startsWith('vec')
      ? [`${text}[${this.index()} % 2]`]
      : [];
  }

  /** Never a const-expression, whose errors would come early. */
  #leaf(type: TypeName): string {
    const place = this.place(type, false);
    if (place !== undefined) return place;
    const build = forms(BY_TYPE[type])[0];
    return build.replace(/\{(\w+)\}/g, (_, part) => this.#leaf(part));
  }
}

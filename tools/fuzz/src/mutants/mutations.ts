import type { Random } from '@lanewise/oracles';

/** A shader split into tokens, each with the blank space after it. Comments are gone. */
export type Pieces = readonly string[];

// Independent of the lexer under test. A comment counts as blank space.
const PIECE =
  /(?:[\p{XID_Start}_]\p{XID_Continue}*|\.?\d(?:[eEpP][+-]|[\w.])*|->|&&|\|\||\+\+|--|[-+*/%&|^!=]=|\S)\s*/gu;

export const split = (source: string): Pieces =>
  source.replace(/\/\*.*?\*\/|\/\/[^\r\n]*/gs, ' ').match(PIECE) ?? [];

const words = (text: string): string[] => text.trim().split(/\s+/);
const lines = (text: string): string[] => text.trim().split(/\s*\n\s*/);

const TYPES = words(`
  bool i32 u32 f32 f16 vec2 vec3 vec4 vec2f vec3f vec4f vec2i vec3i vec4i vec2u vec3u vec4u vec3h vec2<bool>
  mat2x2 mat2x2f mat3x3f mat4x4f mat2x3<f16> array array<f32> array<u32,4> array<bool,2> array<vec3f,70000>
  atomic<u32> atomic<i32> atomic<vec2u> ptr<function,f32> ptr<private,i32> ptr<storage,u32,read_write> buffer
  buffer<64> sampler sampler_comparison texture_2d<f32> texture_2d<u32> texture_depth_2d texture_external
  texture_cube<f32> texture_storage_2d<r32float,read_write> texture_storage_2d<rgba8unorm,write>`);

const LITERALS = words(`
  0 1 2 3 4 31 32 128 65536 -1 0u 1u 4u 32u 0i 1i 2147483647 2147483648 4294967295 4294967296 0xffffffffu
  9223372036854775807 0.0 1.0 -0.5 1f 1h 65504h 1e38 1e39 1e-46 1e308 0x1p-149f 0x1.8p127 01 1e 0x true false`);

/** A token is most often replaced by another of its family, since that is what gets past the parser. */
const FAMILIES = [
  '+ - * / % & | ^ << >> && || < > <= >= == !=',
  '= += -= *= /= %= &= |= ^= <<= >>=',
  'let var const override',
  'break continue return discard',
  'if while switch',
  'function private workgroup uniform storage immediate',
  'read write read_write',
  'vertex fragment compute must_use',
  'location group binding id size align blend_src workgroup_size subgroup_size',
  'flat linear perspective center centroid sample first either',
  'error warning info off',
  'x y z w xy yx xx zw xyz rgb rgba xyzw wzyx xg',
  `position vertex_index instance_index front_facing frag_depth sample_index sample_mask local_invocation_id
   local_invocation_index global_invocation_id global_invocation_index workgroup_id workgroup_index num_workgroups
   subgroup_size subgroup_id subgroup_invocation_id num_subgroups primitive_index clip_distances`,
  'abs sqrt log acos normalize length fract sign all any dpdx fwidth subgroupAdd countOneBits frexp arrayLength',
  'min max pow step dot cross distance ldexp atomicAdd atomicStore subgroupShuffleXor subgroupBroadcast',
  'clamp mix smoothstep select fma extractBits',
  'textureSample textureSampleLevel textureSampleBias textureSampleCompare textureGather textureLoad textureStore',
  '( ) [ ] { } , ; : . @ -> ! ~ _ ++ -- else loop for case default continuing fn struct alias',
].map(words);

const STATEMENTS = lines(`
  workgroupBarrier();
  storageBarrier();
  _ = dpdx(1.0);
  _ = subgroupAdd(1);
  return;
  break;
  continue;
  discard;
  _ = NAME;
  _ = &NAME;
  NAME = NAME;
  NAME++;
  NAME.xy = NAME.yx;
  let NAME = &NAME;
  var NAME = NAME;
  const NAME = NAME;
  const_assert NAME == NAME;`);

const WRAPPERS = lines(`
  if CONDITION { BODY }
  if CONDITION { BODY }
  if CONDITION { } else { BODY }
  if CONDITION { return; } BODY
  while CONDITION { BODY }
  loop { BODY continuing { break if CONDITION; } }
  loop { continuing { BODY break if CONDITION; } }
  for (var _i = 0; _i < 2; _i++) { if CONDITION { continue; } BODY }
  switch u32(CONDITION) { case 0 { BODY } default { } }
  @diagnostic(warning, derivative_uniformity) if CONDITION { BODY }
  { BODY }`);

const CONDITIONS = [
  '(NAME == NAME)',
  'all(NAME == NAME)',
  '(f32(NAME.x) > 0)',
  '(NAME > 0)',
  'varying_',
  'varying_',
];

const ATTRIBUTES = words(`
  @location(0) @builtin(position) @invariant @interpolate(flat) @size(64) @align(4) @align(32) @id(0) @group(0)
  @must_use @compute @fragment @blend_src(0) @diagnostic(off,derivative_uniformity) @workgroup_size(1)`);

const isName = (piece: string): boolean => /^[\p{XID_Start}_]/u.test(piece);
const isType = (piece: string): boolean =>
  /^(?:bool|[iuf]32|f16|vec\d\w?|mat\dx\d\w?|array|atomic|sampler|texture_\w+)\s*$/.test(piece);
const isCollective = (piece: string): boolean =>
  /Barrier|UniformLoad|textureSample|dpd[xy]|fwidth|^subgroup[A-Z]/.test(piece);

/** One edit of a token list, in place. */
class Editor {
  constructor(
    readonly pieces: string[],
    readonly random: Random,
  ) {}

  /** The position of a piece that passes `test`, or of any piece if none does. */
  find(test: (piece: string, at: number) => boolean = () => true): number {
    const { length } = this.pieces;
    for (let tries = 0; tries < 4 * length; tries++) {
      const at = this.random.below(length);
      if (test(this.pieces[at], at)) return at;
    }
    return this.random.below(length);
  }

  put(at: number, count: number, text: string): void {
    this.pieces.splice(at, count, ...split(` ${text} `));
    if (at > 0) this.pieces[at - 1] += ' ';
  }

  /** A name used shortly before `at`, which is likely to be in scope. */
  nameNear(at: number): string {
    const from = Math.max(0, at - 60);
    const names = this.pieces.slice(from, at).filter((piece, i) => {
      const isMember = this.pieces[from + i - 1]?.startsWith('.');
      return isName(piece) && !isType(piece) && !isMember && /^[^\w(<]/.test(this.pieces[from + i + 1] ?? '');
    });
    return names.length > 0 ? this.random.pickRecent(names).trim() : 'x';
  }

  /** The statement around `at`, roughly: from after one of `;{}` to the next `;`. */
  statementAround(at: number): [start: number, end: number] {
    let start = at;
    let end = at;
    while (start > 0 && !/^[;{}]/.test(this.pieces[start - 1])) start--;
    while (end < this.pieces.length - 1 && !this.pieces[end].startsWith(';')) end++;
    return [start, end + 1];
  }

  anyStatement(): [start: number, end: number] {
    const firstFunction = this.pieces.findIndex((piece) => piece.trim() === 'fn');
    return this.statementAround(this.find((piece, at) => at > firstFunction && piece.startsWith(';')));
  }

  wrap([start, end]: [number, number], body: string): void {
    const condition = this.random.pick(CONDITIONS).replaceAll('NAME', this.nameNear(start));
    const wrapper = this.random.pick(WRAPPERS).replace('CONDITION', () => condition);
    this.put(
      start,
      end - start,
      wrapper.replace('BODY', () => body),
    );
    if (condition === 'varying_' && !this.pieces.includes('varying_'))
      this.pieces.push(' var<private> ', 'varying_', ': bool;');
  }

  text([start, end]: [number, number]): string {
    return this.pieces.slice(start, end).join('');
  }
}

const MUTATIONS: Record<string, (editor: Editor, random: Random) => void> = {
  'drop a token': (e) => e.put(e.find(), 1, ''),
  'swap two tokens': (e, random) => {
    const at = e.find();
    const other = Math.min(at + random.between(1, 2), e.pieces.length - 1);
    [e.pieces[at], e.pieces[other]] = [`${e.pieces[other]} `, `${e.pieces[at]} `];
  },
  'replace a token': (e, random) =>
    e.put(e.find(), 1, random.chance(0.5) ? e.pieces[e.find()] : random.pick(random.pick(FAMILIES))),
  'insert a token': (e, random) => e.put(e.find(), 0, random.pick(random.pick(FAMILIES))),
  'replace a token by its like': (e, random) => {
    const family = random.pick(FAMILIES);
    e.put(
      e.find((piece) => family.includes(piece.trim())),
      1,
      random.pick(family),
    );
  },
  'replace a name': (e) => {
    const at = e.find((piece, i) => isName(piece) && /^[^\w(<]/.test(e.pieces[i + 1] ?? ''));
    e.put(at, 1, e.nameNear(at));
  },
  'replace a value by a literal': (e, random) => {
    const isValue = (piece: string, i: number): boolean =>
      /^\.?\d/.test(piece) || (isName(piece) && /^[,;)]/.test(e.pieces[i + 1] ?? ''));
    e.put(e.find(isValue), 1, random.pick(LITERALS));
  },
  'change a type': (e, random) => {
    const at = e.find(isType);
    const isTemplated = e.pieces[at + 1]?.startsWith('<') && e.pieces[at + 3]?.startsWith('>');
    e.put(at, isTemplated ? 4 : 1, random.pick(TYPES));
  },
  'add an attribute': (e, random) =>
    e.put(
      e.find((piece) => /^(?:@|\{|fn\b|var\b)/.test(piece)),
      0,
      random.pick(ATTRIBUTES),
    ),
  'drop a statement': (e) => {
    const [start, end] = e.anyStatement();
    e.put(start, end - start, '');
  },
  'copy a statement': (e) => e.put(e.anyStatement()[0], 0, e.text(e.anyStatement())),
  'add a statement': (e, random) => {
    const [at] = e.anyStatement();
    const statement = random.pick(STATEMENTS).replaceAll('NAME', () => e.nameNear(at));
    if (random.chance(0.5)) e.put(at, 0, statement);
    else e.wrap([at, at], statement);
  },
  'put a statement under a branch': (e) => {
    const range = e.anyStatement();
    e.wrap(range, e.text(range));
  },
  'put a barrier or a sample under a branch': (e, random) => {
    const [start, end] = e.statementAround(e.find(isCollective));
    const statement = e.text([start, end]);
    // A declaration stays, so that its uses still resolve; its copy goes under the branch.
    e.wrap([start, /^(?:let|var)\b/.test(statement) || random.chance(0.2) ? start : end], statement);
  },
};
const MUTATION_NAMES = Object.keys(MUTATIONS);

/** One edit, or now and then two, with what they were. */
export function mutate(pieces: Pieces, random: Random): { source: string; edits: string[] } {
  const editor = new Editor([...pieces], random);
  const edits = Array.from({ length: random.chance(0.15) ? 2 : 1 }, () => random.pick(MUTATION_NAMES));
  for (const edit of edits) if (editor.pieces.length > 0) MUTATIONS[edit](editor, random);
  return { source: editor.pieces.join(''), edits };
}

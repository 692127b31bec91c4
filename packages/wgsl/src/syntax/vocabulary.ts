import {
  BOOL,
  builtinByName,
  builtinNames,
  Constant,
  F16,
  F32,
  I32,
  matrixType,
  Op,
  SAMPLER,
  SAMPLER_COMPARISON,
  type ScalarType,
  type TextureClass,
  type TextureDimension,
  type Type,
  textureType,
  U32,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { lazy } from '@lanewise/tables';
import { KEYWORDS, RESERVED_WORDS, Token } from './token.js';

/** What a word means until a declaration shadows it. */
export const enum Meaning {
  None,
  Reserved,
  Type,
  Builtin,
  AddressSpace,
  Access,
  TexelFormat,
  // Type generators, which take a template list
  Vector,
  Matrix,
  Array,
  Atomic,
  Pointer,
  Buffer,
  Texture,
}

/** The meanings of the words that name a type, by themselves or with a template list. */
export const TYPE_MEANINGS = [
  Meaning.Type,
  Meaning.Vector,
  Meaning.Matrix,
  Meaning.Array,
  Meaning.Atomic,
  Meaning.Pointer,
  Meaning.Buffer,
  Meaning.Texture,
];

/** A keyword or predeclared name. Which fields apply depends on `meaning`. */
export class Word {
  token: Token = Token.Identifier;
  constant: Constant | undefined = undefined;
  type: Type = VOID;
  op: Op = Op.Removed;
  /** A vector's components, or a matrix's columns. */
  count = 0;
  rows = 0;
  textureClass: TextureClass = 'sampled';
  dimension: TextureDimension = '2d';
  /** The next word in its bucket. */
  next: Word | undefined = undefined;

  constructor(
    readonly text: string,
    readonly meaning: Meaning,
  ) {}
}

export const PLAIN_WORD = new Word('', Meaning.None);

const TEXEL_FORMATS =
  'r8unorm r8snorm r8uint r8sint rg8unorm rg8snorm rg8uint rg8sint rgba8unorm rgba8snorm rgba8uint rgba8sint ' +
  'bgra8unorm r16unorm r16snorm r16uint r16sint r16float rg16unorm rg16snorm rg16uint rg16sint rg16float ' +
  'rgba16unorm rgba16snorm rgba16uint rgba16sint rgba16float r32uint r32sint r32float rg32uint rg32sint ' +
  'rg32float rgba32uint rgba32sint rgba32float rgb10a2uint rgb10a2unorm rg11b10ufloat';

const BUCKETS = 2048;

/** Most names are in no bucket, and this tells so without hashing all of one. */
const bucketOf = (text: string): number =>
  (text.length * 97 +
    text.charCodeAt(0) * 1021 +
    text.charCodeAt(text.length >> 1) * 31 +
    text.charCodeAt(text.length - 1) * 7) &
  (BUCKETS - 1);

/** What WGSL makes of an identifier: `PLAIN_WORD` unless it is a keyword, reserved or predeclared. */
export function findWord(text: string): Word {
  let word = vocabulary().buckets[bucketOf(text)];
  while (word && word.text !== text) word = word.next;
  return word ?? PLAIN_WORD;
}

export const wordsThatMean = (...meanings: Meaning[]): string[] =>
  vocabulary()
    .words.filter((word) => meanings.includes(word.meaning))
    .map((word) => word.text);

/** Every keyword, reserved word and predeclared name, and the same in buckets. */
const vocabulary = lazy(buildVocabulary);

function buildVocabulary(): { words: readonly Word[]; buckets: readonly (Word | undefined)[] } {
  const words: Word[] = [];
  const buckets = new Array<Word | undefined>(BUCKETS);
  const add = (text: string, meaning: Meaning, fields?: Partial<Word>): void => {
    const word = Object.assign(new Word(text, meaning), fields);
    const bucket = bucketOf(text);
    word.next = buckets[bucket];
    buckets[bucket] = word;
    words.push(word);
  };
  const addEach = (texts: string, meaning: Meaning): void => {
    for (const text of texts.split(' ')) add(text, meaning);
  };

  for (const [i, text] of KEYWORDS.split(' ').entries()) add(text, Meaning.None, { token: Token.Alias + i });
  add('false', Meaning.None, { token: Token.Literal, constant: new Constant(BOOL, 0) });
  add('true', Meaning.None, { token: Token.Literal, constant: new Constant(BOOL, 1) });
  addEach(RESERVED_WORDS, Meaning.Reserved);
  addEach('function private workgroup uniform storage immediate', Meaning.AddressSpace);
  addEach('read write read_write', Meaning.Access);
  addEach(TEXEL_FORMATS, Meaning.TexelFormat);
  for (const name of builtinNames()) add(name, Meaning.Builtin, { op: builtinByName(name) });

  const addType = (type: Type, name: string = type.name): void => add(name, Meaning.Type, { type });
  for (const type of [BOOL, I32, U32, F32, F16, SAMPLER, SAMPLER_COMPARISON]) addType(type);
  const suffixes: [string, ScalarType][] = [
    ['f', F32],
    ['h', F16],
    ['i', I32],
    ['u', U32],
  ];
  for (let count = 2; count <= 4; count++) {
    add(`vec${count}`, Meaning.Vector, { count });
    for (const [suffix, scalar] of suffixes) addType(vectorType(scalar, count), `vec${count}${suffix}`);
    for (let rows = 2; rows <= 4; rows++) {
      add(`mat${count}x${rows}`, Meaning.Matrix, { count, rows });
      for (const [suffix, scalar] of suffixes.slice(0, 2))
        addType(matrixType(scalar, count, rows), `mat${count}x${rows}${suffix}`);
    }
  }
  add('array', Meaning.Array);
  add('atomic', Meaning.Atomic);
  add('ptr', Meaning.Pointer);
  add('buffer', Meaning.Buffer);

  const addTexture = (textureClass: TextureClass, dimension: TextureDimension): void =>
    addType(textureType({ class: textureClass, dimension, sampled: F32 }));
  for (const dimension of ['1d', '2d', '2d_array', '3d', 'cube', 'cube_array'] as const) {
    add(`texture_${dimension}`, Meaning.Texture, { dimension });
    if (!dimension.startsWith('cube'))
      add(`texture_storage_${dimension}`, Meaning.Texture, { textureClass: 'storage', dimension });
    if (dimension !== '1d' && dimension !== '3d') addTexture('depth', dimension);
  }
  add('texture_multisampled_2d', Meaning.Texture, { textureClass: 'multisampled' });
  addTexture('depth_multisampled', '2d');
  addTexture('external', '2d');
  return { words, buckets };
}

export const EXTENSIONS = [
  'f16',
  'clip_distances',
  'dual_source_blending',
  'subgroups',
  'primitive_index',
  'subgroup_size_control',
  'atomic_vec2u_min_max',
];

export const LANGUAGE_FEATURES = [
  'readonly_and_readwrite_storage_textures',
  'packed_4x8_integer_dot_product',
  'unrestricted_pointer_parameters',
  'pointer_composite_access',
  'uniform_buffer_standard_layout',
  'subgroup_id',
  'subgroup_uniformity',
  'texture_and_sampler_let',
  'texture_formats_tier1',
  'linear_indexing',
  'immediate_address_space',
  'fragment_depth',
  'buffer_view',
  'swizzle_assignment',
];

export const BUILTIN_VALUES = [
  'position',
  'vertex_index',
  'instance_index',
  'clip_distances',
  'front_facing',
  'frag_depth',
  'primitive_index',
  'sample_index',
  'sample_mask',
  'local_invocation_id',
  'local_invocation_index',
  'global_invocation_id',
  'global_invocation_index',
  'workgroup_id',
  'workgroup_index',
  'num_workgroups',
  'subgroup_invocation_id',
  'subgroup_size',
  'subgroup_id',
  'num_subgroups',
] as const;

export type BuiltinValue = (typeof BUILTIN_VALUES)[number];

/** Whether no declaration may take `name`, or one that does hides a type, builtin or enumerant. */
export function wordKind(name: string): 'reserved' | 'predeclared' | undefined {
  const word = findWord(name);
  if (word === PLAIN_WORD) return undefined;
  return word.meaning === Meaning.None || word.meaning === Meaning.Reserved ? 'reserved' : 'predeclared';
}

/** Who has an extension that a page cannot use, if its name tells. */
export function ownerOfExtension(name: string): string | undefined {
  if (name.startsWith('wgpu_')) return 'only wgpu has it, outside the browser';
  return name.startsWith('chromium_') ? 'only Chrome has it, behind its experimental flags' : undefined;
}

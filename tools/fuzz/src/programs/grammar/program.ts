import { Random } from '@lanewise/oracles';
import { branchStatements } from './branches.js';
import { callForValue } from './calls.js';
import { cooperationDeclarations, cooperationStatements, cooperationValues } from './cooperation.js';
import { floatForms } from './floats.js';
import { Fragment, type Part, render, text } from './fragment.js';
import {
  GUARD_DECLARATIONS,
  guardValues,
  hidingDeclarations,
  pickHidden,
  viewDeclarations,
  viewStatements,
} from './interface.js';
import { loopStatements } from './loops.js';
import { freshName } from './names.js';
import { leaf, literal, randomWord } from './places.js';
import { entryPoint, helper } from './routines.js';
import { chooser, type Features, type Shared, type ValueForms, type Variable } from './scope.js';
import { simpleStatements } from './statements.js';
import { tensorStatements } from './tensors.js';
import { tileDeclarations, tileStatements } from './tiles.js';
import {
  arrayOf,
  BOOL,
  declarationOf,
  F32,
  I32,
  matrixOf,
  shaped,
  structOf,
  type Type,
  U32,
} from './types.js';
import { boolForms, compositeForms, integerForms } from './values.js';

/** A valid compute shader whose entry point `main` ends, has no race, and has one possible outcome on its inputs. */
export interface Program {
  seed: number;
  source: string;
  /** The source as the reducer sees it. */
  tree: Part;
  /** The number of workgroups along x. */
  workgroups: number;
  /** The first contents of bindings 0 to 3 of group 0. Binding 2 is the uniform buffer. */
  buffers: Uint32Array[];
  /** Values for overrides, by name. */
  constants: Record<string, number>;
  features: Features;
}

const CELL = structOf('Cell', {
  quad: shaped('i32', 4),
  list: arrayOf(U32, 4),
  pair: shaped('u32', 2),
  word: U32,
  digest: U32,
});
const WORDS_PER_CELL = 12;
const PARAMS = structOf('Params', { sizes: shaped('u32', 4), offsets: shaped('i32', 4) });
const TABLE = arrayOf(U32, 8);

function pickFeatures(random: Random): Features {
  const subgroups = random.chance(0.2);
  const lanes = subgroups ? random.pick([4, 4, 8, 16]) : random.pick([1, 2, 4, 4, 4, 8]);
  return {
    lanes,
    subgroups,
    divergentSubgroups: subgroups && random.chance(0.3),
    barriers: random.chance(0.4),
    atomics: random.chance(0.25),
    f16: random.chance(0.1),
    widePointers: random.chance(0.3),
    implicitZeroInLoops: random.chance(0.15),
    shadowing: random.chance(0.35),
    overrideGuards: random.chance(0.25),
    views: random.chance(0.15),
    hidden: pickHidden(random),
  };
}

function pickPalette(random: Random): Type[] {
  const palette = [U32, U32, I32, random.pick([U32, I32, F32, BOOL])];
  for (let left = random.below(6); left > 0; left--) {
    const part = (): Type =>
      random.pick(palette.filter(({ parts }) => parts.every(({ kind }) => kind === 'scalar')));
    const vector = shaped(random.pick(['u32', 'i32', 'f32', 'f32', 'bool']), random.between(2, 4));
    const array = arrayOf(random.chance(0.85) ? part() : arrayOf(U32, 2), random.between(1, 4));
    const struct = structOf(`S${left}`, {
      a: part(),
      b: part(),
      ...(random.chance(0.4) && { inner: random.pick(palette) }),
    });
    palette.push(
      random.pick([vector, vector, vector, array, array, struct, struct, matrixOf(2, random.between(2, 3))]),
    );
  }
  return palette;
}

function share(random: Random, features: Features): Shared {
  const common: ValueForms = { ...compositeForms, call: [10, callForValue], ...cooperationValues(features) };
  const integer = chooser(random, { ...integerForms, ...common });
  const bool = chooser(random, { ...boolForms, ...common, ...(features.overrideGuards && guardValues) });
  const other = chooser(random, { ...floatForms, ...common });
  return {
    random,
    features,
    routines: [],
    palette: pickPalette(random),
    leaf,
    value: (scope, type) =>
      (type.scalar === 'bool' ? bool : type.scalar === 'u32' || type.scalar === 'i32' ? integer : other)(
        scope,
        type,
      ),
    statement: chooser(random, {
      ...simpleStatements,
      ...branchStatements,
      ...loopStatements,
      ...tensorStatements,
      ...cooperationStatements(features),
      ...(features.barriers && tileStatements),
      ...(features.views && viewStatements),
    }),
    statementsLeft: 0,
    namesMade: 0,
  };
}

/** The module's own variables, constants and overrides. */
function declareGlobals(shared: Shared, declarations: Part[], constants: Record<string, number>): Variable[] {
  const { random, features, palette } = shared;
  const globals: Variable[] = [];
  const add = (
    stem: string,
    most: number,
    declare: (name: string, type: Type) => [string, Partial<Variable>],
  ): void => {
    for (let left = random.between(0, most); left > 0; left--) {
      const [name, type] = [freshName(shared, stem), random.pick(palette)];
      const [declaration, traits] = declare(name, type);
      declarations.push(declaration);
      globals.push({ name, reference: name, type, ...traits });
    }
  };
  add('K', 2, (name, type) => [`const ${name} = ${literal(random, type)};`, { uniform: true, early: true }]);
  add('o', 2, (name) => {
    const type = random.pick([U32, U32, I32, BOOL, F32]);
    const word = type === BOOL ? random.below(2) : type === F32 ? random.between(-9, 9) : randomWord(random);
    if (random.chance(0.5)) constants[name] = type === U32 ? word >>> 0 : word | 0;
    const earlier = globals.find((global) => global.early && global.type === type && global.type === U32);
    const initial = earlier ? `${earlier.name} / 2u + 1u` : literal(random, type);
    const declaration = `override ${name}: ${type.name}${name in constants && random.chance(0.5) ? '' : ` = ${initial}`};`;
    return [declaration, { type, uniform: true, early: true }];
  });
  add('g', 3, (name, type) => [
    `var<private> ${name}: ${type.name}${random.chance(0.6) ? ` = ${literal(random, type)}` : ''};`,
    { space: 'private' },
  ]);
  add('w', features.barriers ? 3 : 1, (name, type) => [
    `var<workgroup> ${name}: array<${type.name}, ${features.lanes}>;`,
    {
      space: 'workgroup',
      reference: `${name}[lane]`,
      slotOf: (lane) => text`${name}[${lane}]`,
      pinned: true,
    },
  ]);
  return globals;
}

function bindings(lanes: number): { declarations: string; variables: Variable[] } {
  const declarations = `${declarationOf(CELL)}
${declarationOf(PARAMS)}
@group(0) @binding(0) var<storage, read_write> cells: array<Cell>;
@group(0) @binding(1) var<storage, read_write> totals: array<atomic<u32>, 4>;
@group(0) @binding(2) var<uniform> params: Params;
@group(0) @binding(3) var<storage> table: ${TABLE.name};
var<private> lane: u32;
var<private> me: u32;
var<private> seen: u32;
`;
  const slotOf = (lane: Part): Part => text`cells[me / ${lanes}u * ${lanes}u + ${lane}]`;
  const variables: Variable[] = [
    { name: 'table', reference: 'table', type: TABLE, uniform: true, pinned: true },
    { name: 'params', reference: 'params', type: PARAMS, uniform: true, pinned: true },
    { name: 'lane', reference: 'lane', type: U32, pinned: true },
    { name: 'cells', reference: 'cells[me]', type: CELL, space: 'storage', slotOf, pinned: true },
  ];
  return { declarations, variables };
}

/** The program of a seed. `size` is about how many statements its entry point has. */
export function generateProgram(seed: number, size = seed % 10 === 9 ? 36 : 12): Program {
  const random = new Random(seed);
  const features = pickFeatures(random);
  const { lanes } = features;
  const shared = share(random, features);
  const constants: Record<string, number> = {};
  const fixed = bindings(lanes);
  const declarations: Part[] = shared.palette.filter(({ kind }) => kind === 'struct').map(declarationOf);
  const globals = [...fixed.variables, ...declareGlobals(shared, declarations, constants)];
  const views = features.views ? viewDeclarations(random, lanes) : undefined;
  if (views) globals.push(views.variable);
  if (features.barriers || features.atomics) declarations.push(...cooperationDeclarations(lanes));
  if (features.barriers) declarations.push(...tileDeclarations(random, lanes));
  // Predeclared names that the grammar never uses, so a function may take them.
  const builtinNames = features.shadowing ? random.shuffled(['mix', 'pow', 'vec3i', 'vec4f']) : [];
  for (let left = random.pick([0, 1, 2, 2, 3, 4]); left > 0; left--) {
    declarations.push(helper(shared, globals, random.chance(0.3) ? builtinNames.pop() : undefined));
  }
  const sizedByOverride = random.chance(0.15);
  if (sizedByOverride) declarations.push(`override width = ${lanes}u;`);
  const main = entryPoint(
    shared,
    globals,
    sizedByOverride ? 'width' : String(lanes),
    random.between(size >> 1, size + (size >> 1)),
  );

  const body = [
    features.subgroups ? 'enable subgroups;\n' : '',
    features.f16 ? 'enable f16;\n' : '',
    features.divergentSubgroups ? 'diagnostic(off, subgroup_uniformity);\n' : '',
    fixed.declarations,
    features.overrideGuards ? GUARD_DECLARATIONS : '',
    views?.declarations ?? '',
    (random.chance(0.2) ? random.shuffled(declarations) : declarations).map(
      (part) => new Fragment([part], 'statement'),
    ),
    main,
  ];
  const hiders = hidingDeclarations(features, render(body)).map((part) => new Fragment([part], 'statement'));
  const tree = [body, hiders];
  const workgroups = lanes > 4 ? 1 : random.between(1, 2);
  const words = (length: number): Uint32Array => Uint32Array.from({ length }, () => randomWord(random));
  const buffers = [words(WORDS_PER_CELL * lanes * workgroups), words(4), words(8), words(TABLE.parts.length)];
  return { seed, source: render(tree), tree, workgroups, buffers, constants, features };
}

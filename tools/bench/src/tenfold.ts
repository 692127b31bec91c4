// What the section `scaling` measures: each feature, and the shapes of input that try it hardest.
import { type Feature, features, type Work, type Workload } from './features.js';
import { floatShapes, libraryFile, projectShapes, type Shape, shapes } from './shapes.js';

/** The features that only this section times, each on one text. */
export const otherFeatures: readonly Workload[] = [
  {
    name: 'expect',
    async load(): Promise<Work> {
      const { compile } = await import('@lanewise/compiler');
      return (source) => compile(source, { expect: { settings: { rounds: 2 } } });
    },
  },
  {
    name: 'lint',
    async load(): Promise<Work> {
      const { lint } = await import('@lanewise/compiler');
      return (source) => lint(source as string);
    },
  },
  { name: 'sanitize', load: async () => (await import('@lanewise/verify')).sanitize },
  { name: 'profile', load: async () => (await import('@lanewise/verify')).profile },
  {
    name: 'differentiate',
    async load(): Promise<Work> {
      const { differentiate } = await import('@lanewise/compiler');
      return (source) => differentiate(source, { function: 'f' });
    },
  },
  {
    name: 'linking',
    async load(): Promise<Work> {
      const { compile } = await import('@lanewise/compiler');
      return (source) =>
        compile({ text: source as string, fileName: 'main.wesl', readFile: libraryFile }, { level: 0 });
    },
  },
  {
    name: 'language service',
    async load(): Promise<Work> {
      const { LanguageService } = await import('@lanewise/language');
      return (source) => {
        const [file, text] = ['main.wgsl', source as string];
        const service = new LanguageService();
        const atResult = text.lastIndexOf('x;');
        service.update(file, text);
        return {
          diagnostics: service.diagnostics(file),
          symbols: service.symbols(file),
          hints: service.hints(file),
          hover: service.hover(file, atResult),
          completions: service.completions(file, atResult),
          references: service.references(file, atResult),
        };
      };
    },
  },
];

/** Some modules, and then each at ten times the size. */
export interface GrowingInput {
  name: string;
  sources(): string[];
}

export interface Case {
  /** Such as `-O2: switch`. */
  name: string;
  feature: Workload & Pick<Feature, 'readsSpirv'>;
  input: GrowingInput;
}

const ITEMS = 20_000;

const inputsOf = (some: readonly Shape[]): GrowingInput[] =>
  some.map(({ name, make, most = ITEMS }) => ({ name, sources: () => [make(most / 10), make(most)] }));

/** Each feature with each input that it can take. `apps` go only to those that need no binding or function by name. */
export function allCases(apps: readonly GrowingInput[]): Case[] {
  const kernels = inputsOf(shapes.filter(({ name }) => name !== 'entry points'));
  const special: Record<string, GrowingInput[]> = {
    expect: kernels,
    profile: kernels,
    'language service': inputsOf(shapes),
    differentiate: inputsOf(floatShapes),
    linking: inputsOf(projectShapes),
  };
  return [...features, ...otherFeatures].flatMap((feature) =>
    (special[feature.name] ?? [...apps, ...inputsOf(shapes)]).map((input) => ({
      name: `${feature.name}: ${input.name}`,
      feature,
      input,
    })),
  );
}

const SHARED_PRIVATES = 'a chain that shares privates';

/** Each feature with the inputs that try its own work hardest. Every shape is here at least once. */
const USUAL_INPUTS: Readonly<Record<string, readonly string[]>> = {
  check: ['apps', 'one block', 'functions', 'entry points', 'constant table'],
  '-O0': ['deep nests', 'live variables'],
  '-O1': ['switch'],
  '-O2': [
    'apps',
    'loads and stores',
    'switch',
    'loops',
    'call chain',
    'private variables',
    'a variable for each case',
  ],
  '-O3': ['barriers', 'entry points'],
  '-Os': ['functions'],
  minify: ['apps', 'live variables'],
  'source map': ['one block'],
  'to SPIR-V': ['switch', 'functions'],
  'from SPIR-V': ['loops'],
  'SPIR-V -O2': ['private variables'],
  analyze: ['apps', 'switch', SHARED_PRIVATES],
  reflect: ['entry points'],
  verify: ['switch', 'call chain'],
  lint: ['apps', 'loops', 'live variables'],
  expect: ['loads and stores'],
  sanitize: ['switch', 'barriers'],
  profile: ['functions'],
  differentiate: ['one block', 'functions'],
  linking: ['imports', 'import chain', 'includes'],
  'language service': ['one block', 'functions'],
};

/** All the cases take about an hour, and these about five minutes. */
export const USUAL_CASES: ReadonlySet<string> = new Set(
  Object.entries(USUAL_INPUTS).flatMap(([feature, inputs]) => inputs.map((input) => `${feature}: ${input}`)),
);

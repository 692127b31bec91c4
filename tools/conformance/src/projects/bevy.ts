import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectSource } from '@lanewise/compiler';
import { filesBelow } from '@lanewise/oracles';
import { link } from 'wesl';

const CONSTANTS = {
  MATERIAL_BIND_GROUP: 3,
  MAX_CASCADES_PER_LIGHT: 4,
  MAX_DIRECTIONAL_LIGHTS: 10,
  MAX_RECT_LIGHTS: 8,
  SAMPLES_PER_SLICE_SIDE: 3,
  SCREEN_SPACE_SPECULAR_TRANSMISSION_BLUR_TAPS: 8,
  SHADOW_SAMPLES: 4,
  SLICE_COUNT: 3,
  SORTED_FRAGMENT_MAX_COUNT: 8,
  TONEMAPPING_LUT_SAMPLER_BINDING_INDEX: 19,
  TONEMAPPING_LUT_TEXTURE_BINDING_INDEX: 18,
  WORLD_CACHE_SIZE: 1024,
};
const CONDITIONS =
  'VERTEX_POSITIONS VERTEX_NORMALS VERTEX_UVS VERTEX_UVS_A VERTEX_OUTPUT_INSTANCE_INDEX'.split(' ');
const conditions = Object.fromEntries([...CONDITIONS, ...Object.keys(CONSTANTS)].map((name) => [name, true]));

export interface BevyShader {
  readonly name: string;
  readonly source: ProjectSource;
  /** Links it with npm's `wesl`. */
  linkByPeer(): Promise<string>;
}

/** The files of bevyengine/bevy that have an entry point, with one set of defines. Both linkers read from memory. */
export function bevyShaders(folder: string): BevyShader[] {
  const crates = readdirSync(join(folder, 'crates')).map((name) => [name, `crates/${name}/src`]);
  const roots = [...crates, ['assets', 'assets']].filter(([, root]) => existsSync(join(folder, root)));
  const libs = roots.map(([name, root]) => {
    const paths = filesBelow(join(folder, root), '.wesl');
    const modules = Object.fromEntries(
      paths.map((path) => [path, readFileSync(join(folder, root, path), 'utf8')]),
    );
    return { name, root, edition: 'unstable_2025_1', modules };
  });
  const texts = new Map(
    libs.flatMap(({ root, modules }) =>
      Object.entries(modules).map(([path, text]) => [`${root}/${path}`, text]),
    ),
  );
  const shared = {
    packages: Object.fromEntries(roots),
    defines: { ...conditions, ...CONSTANTS },
    readFile: (path: string) => texts.get(path),
  };
  return libs.flatMap(({ name, root, modules }) =>
    Object.entries(modules)
      .filter(([, text]) => /@(?:vertex|fragment|compute)\b/.test(text))
      .map(([path, text]) => ({
        name: `${root}/${path}`,
        source: { ...shared, text, fileName: `${root}/${path}` },
        linkByPeer: async () => {
          const others = libs.filter((lib) => lib.name !== name);
          const options = {
            weslSrc: modules,
            rootModuleName: path,
            packageName: name,
            libs: others,
            conditions,
          };
          return (await link({ ...options, constants: CONSTANTS })).dest;
        },
      })),
  );
}

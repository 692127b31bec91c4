import { existsSync } from 'node:fs';
import { homedir, machine } from 'node:os';
import { delimiter, join } from 'node:path';
import which from 'which';

/** Where `.ci/install-oracles` installs the oracles that come from conda-forge. */
export function oraclePrefix(): string {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  return process.env.LANEWISE_ORACLES ?? join(cache, 'lanewise-oracles');
}

const executables = {
  'spirv-opt': ['spirv-opt'],
  'spirv-val': ['spirv-val'],
  'spirv-dis': ['spirv-dis'],
  'spirv-as': ['spirv-as'],
  glslang: ['glslangValidator', 'glslang'],
  opt: ['opt-22'],
  llc: ['llc-22'],
  firefox: ['firefox-esr', 'firefox'],
  chromium: ['chromium', 'chromium-browser'],
  nvim: ['nvim'],
  'code-server': ['code-server'],
};

export type Program = keyof typeof executables;

/** The path of an outside program, looked for in the oracle prefix and then on `PATH`. */
export function findProgram(program: Program): string | undefined {
  const path = [
    join(oraclePrefix(), 'bin'),
    join(oraclePrefix(), 'editors/bin'),
    process.env.PATH ?? '',
  ].join(delimiter);
  for (const name of executables[program]) {
    const found = which.sync(name, { path, nothrow: true });
    if (found !== null) return found;
  }
  return undefined;
}

export type SoftwareDriver = 'lavapipe' | 'swiftshader';

/** The manifest of a software Vulkan driver. `LANEWISE_LAVAPIPE_ICD` and `LANEWISE_SWIFTSHADER_ICD` come first. */
export function findDriver(driver: SoftwareDriver): string | undefined {
  const lavapipe = `share/vulkan/icd.d/lvp_icd.${machine()}.json`;
  const candidates =
    driver === 'lavapipe'
      ? [process.env.LANEWISE_LAVAPIPE_ICD, join(oraclePrefix(), lavapipe), join('/usr', lavapipe)]
      : [
          process.env.LANEWISE_SWIFTSHADER_ICD,
          '/usr/lib/chromium/vk_swiftshader_icd.json',
          '/opt/google/chrome/vk_swiftshader_icd.json',
        ];
  return candidates.find((path) => path !== undefined && existsSync(path));
}

/** The flags under which headless Chromium offers WebGPU on SwiftShader. */
export const chromiumFlags: readonly string[] = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** An outside program or device that this machine lacks. */
export class MissingOracle extends Error {
  override readonly name = 'MissingOracle';

  constructor(oracle: string) {
    super(`${oracle} is not installed here; .ci/install-oracles installs every oracle on Debian`);
  }
}

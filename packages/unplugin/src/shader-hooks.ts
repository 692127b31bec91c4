// A shader is loaded first, so that no bundler takes it for an asset, and compiled last, so that other
// plugins have had their turn at its text.
import { readFile, writeFile } from 'node:fs/promises';
import { isGenerated } from '@lanewise/bindings';
import type { UnpluginBuildContext, UnpluginOptions, WebpackCompiler } from 'unplugin';
import { exportedText } from './exported-text.js';
import { report } from './report.js';
import type { Session } from './session.js';
import { Surroundings } from './surroundings.js';
import { shaderModule } from './transform.js';

/** With any other query than `?variant=name`, as in `?raw` or `?url`, an import is the bundler's own. */
export const SHADER = /^([^?]*\.(?:wgsl|wesl|spv))(?:\?variant=([^&]+))?$/i;
const BINARY = /\.spv$/i;

const fileOf = (id: string): string => SHADER.exec(id)?.[1] ?? id;

/** Rollup alone does not look past a query for the file. */
export const resolveVariant: NonNullable<UnpluginOptions['rollup']>['resolveId'] = async function (
  id,
  importer,
) {
  const [, file, variant] = SHADER.exec(id) ?? [];
  const resolved = variant === undefined ? null : await this.resolve(file, importer);
  return resolved && { ...resolved, id: `${resolved.id}?variant=${variant}` };
};

/** `undefined` for a virtual module, which another plugin gives. */
const bytesOf = (id: string): Promise<Uint8Array | undefined> => readFile(id).catch(() => undefined);

export const loadShader = (session: Session): UnpluginOptions['load'] => ({
  filter: { id: SHADER },
  async handler(id) {
    const bytes = session.wants(fileOf(id)) ? await bytesOf(fileOf(id)) : undefined;
    if (bytes === undefined) return undefined;
    this.addWatchFile(fileOf(id));
    // Only text can be passed on, so SPIR-V is read again when it is compiled.
    return BINARY.test(id) ? '' : new TextDecoder().decode(bytes);
  },
});

/** Whether webpack will emit the file and give its URL, or give its bytes. */
function isAsset(context: UnpluginBuildContext): boolean {
  const native = context.getNativeBuildContext?.();
  return native?.framework === 'webpack' && !native.loaderContext?._module?.type.startsWith('javascript');
}

/** Returns false if the file is someone's own. One that is up to date is not touched, since that would wake watchers. */
async function writeDeclarations(path: string, declarations: string): Promise<boolean> {
  const old = await readFile(path, 'utf8').catch(() => '');
  if (old !== '' && !isGenerated(old)) return false;
  if (old !== declarations) await writeFile(path, declarations);
  return true;
}

export const compileShader = (session: Session): UnpluginOptions['transform'] => ({
  filter: { id: SHADER },
  async handler(handed, request) {
    const [, id = request, variant] = SHADER.exec(request) ?? [];
    if (!session.wants(id) || isAsset(this)) return undefined;
    const bytes = await bytesOf(id);
    const given = handed.replace(/^\ufeff/, '');
    const source = bytes && BINARY.test(id) ? bytes : exportedText(given);
    // A virtual module that is JavaScript, or that is yet to be loaded, is its maker's business.
    if (source === undefined || (bytes === undefined && (source !== given || given === ''))) return undefined;
    const text = typeof source === 'string' ? source : undefined;
    const isAuthors = text === undefined || bytes === undefined || text === new TextDecoder().decode(bytes);
    const options = { ...session.compileOptions, derivatives: session.derivativesOf(id) };
    const surroundings = await Surroundings.of(session, id);
    const placed = text === undefined ? source : surroundings.sourceOf(text, variant);
    const { code, declarations, diagnostics } = shaderModule(placed, id, options);
    surroundings.watch(this, diagnostics);
    report(
      this,
      isAuthors ? id : `${id} (after other plugins)`,
      text,
      diagnostics,
      session.denyWarnings,
      surroundings,
    );
    const wantsTypes =
      session.options.types && bytes && variant === undefined && !id.includes('node_modules');
    if (wantsTypes && declarations && !(await writeDeclarations(`${id}.d.ts`, declarations)))
      this.warn(`${id}.d.ts was not written by Lanewise, so it is left as it is`);
    return { code, map: { version: 3, sources: [], names: [], mappings: '' } };
  },
});

/** A rule or an import attribute that asks webpack for a shader's text would get the text of our module. */
export function overruleSourceAssets(session: Session, compiler: WebpackCompiler): void {
  compiler.hooks.normalModuleFactory.tap('lanewise', (factory) => {
    factory.hooks.afterResolve.tap('lanewise', ({ createData }) => {
      const { resource = '' } = createData;
      if (createData.type !== 'asset/source' || !SHADER.test(resource) || !session.wants(fileOf(resource)))
        return;
      const type = 'javascript/auto';
      Object.assign(createData, {
        type,
        parser: factory.getParser(type),
        generator: factory.getGenerator(type),
      });
    });
  });
}

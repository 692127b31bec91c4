// A shader is loaded first, so that no bundler takes it for an asset, and compiled last, so that other
// plugins have had their turn at its text.
import { readFile, writeFile } from 'node:fs/promises';
import { isGenerated } from '@lanewise/bindings';
import type { UnpluginBuildContext, UnpluginOptions, WebpackCompiler } from 'unplugin';
import { exportedText } from './exported-text.js';
import { report } from './report.js';
import type { Session } from './session.js';
import { shaderModule } from './transform.js';

/** With a query, as in `?raw` or `?url`, an import is the bundler's own. */
export const SHADER = /^[^?]*\.(?:wgsl|spv)$/i;
const BINARY = /\.spv$/i;

/** `undefined` for a virtual module, which another plugin gives. */
const bytesOf = (id: string): Promise<Uint8Array | undefined> => readFile(id).catch(() => undefined);

export const loadShader = (session: Session): UnpluginOptions['load'] => ({
  filter: { id: SHADER },
  async handler(id) {
    const bytes = session.wants(id) ? await bytesOf(id) : undefined;
    if (bytes === undefined) return undefined;
    this.addWatchFile(id);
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
  async handler(handed, id) {
    if (!session.wants(id) || isAsset(this)) return undefined;
    const bytes = await bytesOf(id);
    const given = handed.replace(/^\ufeff/, '');
    const source = bytes && BINARY.test(id) ? bytes : exportedText(given);
    // A virtual module that is JavaScript, or that is yet to be loaded, is its maker's business.
    if (source === undefined || (bytes === undefined && (source !== given || given === ''))) return undefined;
    const text = typeof source === 'string' ? source : undefined;
    const isAuthors = text === undefined || bytes === undefined || text === new TextDecoder().decode(bytes);
    const options = { ...session.compileOptions, derivatives: session.derivativesOf(id) };
    const { code, declarations, diagnostics } = shaderModule(source, id, options);
    report(this, isAuthors ? id : `${id} (after other plugins)`, text, diagnostics, session.denyWarnings);
    const wantsTypes = session.options.types && bytes && !id.includes('node_modules');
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
      if (createData.type !== 'asset/source' || !SHADER.test(resource) || !session.wants(resource)) return;
      const type = 'javascript/auto';
      Object.assign(createData, {
        type,
        parser: factory.getParser(type),
        generator: factory.getGenerator(type),
      });
    });
  });
}

import { featureOf } from '@lanewise/device';
import { CompileError, type IrModule } from '@lanewise/ir';
import { errorAtStart } from '../errors.js';
import type { ShaderDevice } from './options.js';

/**
 * Throws if the device or the browser would refuse one of a module's directives. The output drops those that it
 * does not need, and would be accepted where the author's shader is not.
 */
export function checkDirectives(
  { declared, sources }: IrModule,
  { features }: ShaderDevice,
  portable = false,
): void {
  const refuse = (message: string, { start, end } = { start: 0, end: 0 }): never => {
    throw new CompileError([{ ...errorAtStart('missing-feature', message), ...sources.locate(start, end) }]);
  };
  for (const name of declared.enables) {
    if (features && !features.has(featureOf(name)))
      refuse(
        `'enable ${name}' needs a device with the feature '${featureOf(name)}'`,
        declared.enableSpans.get(name),
      );
  }
  // Doing without a language feature is what `portable` is for.
  const offered = portable ? undefined : globalThis.navigator?.gpu?.wgslLanguageFeatures;
  for (const name of declared.requires) {
    if (offered && !offered.has(name)) refuse(`this browser lacks the language feature '${name}'`);
  }
}

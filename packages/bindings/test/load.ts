import { generateBindings } from '../src/index.js';

/** Runs the module that a shader gives, and returns its exports. */
export function load(source, options = {}) {
  const { javascript } = generateBindings(source, options);
  const body = javascript.replace(
    /^export (\{[^}]*\});\n$/m,
    (_, list) => `return ${list.replace(/(\S+) as (\S+),/g, '$2: $1,')};`,
  );
  return new Function(`'use strict';${body}`)();
}

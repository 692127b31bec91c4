/** Names for messages. */
import { BUILTINS, DECORATIONS, GLSL, MODELS, MODES, OPCODES, STORAGE_CLASSES } from './grammar.js';

function lookUp(list: string, value: number): string | undefined {
  let next = 0;
  for (const word of list.trim().split(/\s+/)) {
    if (/^\d/.test(word)) next = Number(word);
    else if (next++ === value) return word;
  }
  return undefined;
}

export function opcodeName(opcode: number): string {
  const name = lookUp(OPCODES, opcode);
  return name ? `Op${name}` : `an instruction that Lanewise does not know (opcode ${opcode})`;
}

export const glslName = (number: number): string =>
  `the GLSL.std.450 instruction ${lookUp(GLSL, number) ?? number}`;
export const builtInName = (number: number): string => lookUp(BUILTINS, number) ?? `${number}`;
export const modelName = (number: number): string =>
  `the execution model ${lookUp(MODELS, number) ?? number}`;
export const modeName = (number: number): string => `the execution mode ${lookUp(MODES, number) ?? number}`;
export const decorationName = (number: number): string =>
  `the decoration ${lookUp(DECORATIONS, number) ?? number}`;
export const storageName = (number: number): string =>
  `the storage class ${lookUp(STORAGE_CLASSES, number) ?? number}`;

import { styleText } from 'node:util';

export type Paint = (color: 'red' | 'yellow' | 'dim' | 'bold', text: string) => string;

export const painter =
  (colors: boolean): Paint =>
  (color, text) =>
    colors ? styleText(color, text) : text;

/** Control characters in a shader must not reach a terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, '\ufffd');

import type { Level } from '@lanewise/compiler';

export const levels: readonly Level[] = [0, 1, 2, 3, 's'];

export const levelNamed = (text: string): Level | undefined => levels.find((level) => String(level) === text);

/** A *path* is a variable with any members, components and indices after it, such as `tile[row][2].weight`. */

import { RunError } from '@lanewise/interpreter';
import {
  ABSTRACT_INT,
  isInteger,
  partCount,
  partOffset,
  partType,
  type Type,
  vectorType,
} from '@lanewise/ir';
import type { Variable } from '@lanewise/wgsl';
import {
  DebugError,
  type Frame,
  type NamedValue,
  namedValue,
  partView,
  type View,
  viewOf,
  viewOfDatum,
} from './values.js';

interface Selection {
  readonly type: Type;
  readonly view: (frame: Frame) => View;
}

export interface Path {
  /** Whether it names a whole variable. */
  readonly isWhole: boolean;
  readonly read: (frame: Frame) => NamedValue;
}

// A pointer stands for what it points to, so `*` and the brackets of `(*p).x` mean nothing here.
const tokensOf = (text: string): string[] =>
  text.replace(/\(\s*\*([^()]*)\)|^\s*\*/g, '$1').match(/\p{XID_Continue}+|\S/gu) ?? [];

export const rootNameOf = (text: string): string => tokensOf(text)[0] ?? '';

function member({ type, view }: Selection, name: string): Selection {
  const found = type.kind === 'struct' ? type.members.find((each) => each.name === name) : undefined;
  if (found) return { type: found.type, view: (frame) => partView(view(frame), found.type, found.offset) };
  const lanes = [...name].map((letter) => 'xyzwrgba'.indexOf(letter) % 4);
  if (type.kind !== 'vector' || lanes.length > 4 || lanes.some((lane) => lane < 0 || lane >= type.count))
    throw new DebugError(`${type.name} has no member '${name}'`);
  const { scalar } = type;
  const swizzled = lanes.length > 1 ? vectorType(scalar, lanes.length) : scalar;
  return {
    type: swizzled,
    view: (frame) => {
      const { read } = view(frame);
      return {
        type: swizzled,
        size: swizzled.size,
        read: (at) => read(lanes[at / scalar.size] * scalar.size, scalar),
      };
    },
  };
}

function element({ type, view }: Selection, index: Selection): Selection {
  if (type.kind !== 'array' && type.kind !== 'vector' && type.kind !== 'matrix')
    throw new DebugError(`${type.name} cannot be indexed`);
  const indexType = index.type;
  if (indexType.kind !== 'scalar' || !isInteger(indexType))
    throw new DebugError(`an index must be an integer, not ${indexType.name}`);
  const part = partType(type, 0);
  return {
    type: part,
    view: (frame) => {
      const whole = view(frame);
      const at = Number(index.view(frame).read(0, indexType));
      const count = partCount(type, whole.size);
      if (at < 0 || at >= count)
        throw new RunError(`the index ${at} is out of bounds for the length ${count}`);
      return partView(whole, part, partOffset(type, at));
    },
  };
}

/** Throws a `DebugError` unless the text is a path that fits the variables which `lookUp` finds. */
export function parsePath(text: string, lookUp: (name: string) => Variable | undefined): Path {
  const tokens = tokensOf(text);
  const malformed = (): DebugError =>
    new DebugError(`'${text}' must be a name, with any members and indices after it, such as tile[row][0].x`);
  const parse = (): Selection => {
    const name = tokens.shift() ?? '';
    if (/^\d+[iu]?$/.test(name))
      return { type: ABSTRACT_INT, view: () => viewOfDatum(ABSTRACT_INT, Number.parseInt(name, 10)) };
    const variable = lookUp(name);
    if (!variable)
      throw /^\p{XID_Continue}/u.test(name)
        ? new DebugError(`no variable '${name}' is in scope`)
        : malformed();
    const { type } = variable.constant ?? variable;
    let selection: Selection = {
      type: type.kind === 'pointer' ? type.element : type,
      view: (frame) => viewOf(variable, frame),
    };
    while (tokens[0] === '.' || tokens[0] === '[') {
      if (tokens.shift() === '.') selection = member(selection, tokens.shift() ?? '?');
      else {
        selection = element(selection, parse());
        if (tokens.shift() !== ']') throw malformed();
      }
    }
    return selection;
  };
  const isWhole = tokens.length === 1;
  const { type, view } = parse();
  if (tokens.length > 0) throw malformed();
  return { isWhole, read: (frame) => namedValue(text.trim(), type, () => view(frame)) };
}

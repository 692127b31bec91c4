/** Prints what a job left in each binding. */
import { partType, type Type } from '@lanewise/ir';
import { type JobOutput, onlyScalarOf, type PlainValue, scalarsOf, valueText } from '@lanewise/verify';

const SHOWN_VALUES = 256;
const VALUES_PER_LINE = 8;

const isScalar = ({ kind }: Type): boolean => kind === 'scalar' || kind === 'atomic';

function headingOf({ group, binding, usage, global, name, image, shownAs, values }: JobOutput): string {
  const what = image
    ? `${image.size.slice(0, image.size[2] > 1 ? 3 : 2).join(' × ')} ${image.format.name}`
    : shownAs.kind === 'array' && isScalar(shownAs.element)
      ? `${values.length} × ${onlyScalarOf(shownAs)?.name}`
      : shownAs.name;
  return `${usage === 'immediate' ? '' : `@group(${group}) @binding(${binding}) `}${global ? name : '(unused)'}: ${what}`;
}

/** A line for each member of a struct and for each element of an array, but that scalars stand in rows. */
function linesOf(type: Type, value: PlainValue, label: (index: number) => string): string[] {
  if (type.kind === 'struct') {
    return type.members.flatMap(({ name, type }) => {
      const lines = linesOf(type, (value as Record<string, PlainValue>)[name], label);
      const isOneLine = lines.length === 1 && type.kind !== 'struct';
      return isOneLine ? [`${name}: ${lines[0]}`] : [`${name}:`, ...lines.map((line) => `  ${line}`)];
    });
  }
  if (type.kind !== 'array') return [valueText(type, value)];
  const part = partType(type, 0);
  const texts = (value as PlainValue[]).map((each) => valueText(part, each));
  if (!isScalar(part)) return texts.map((text, i) => `${label(i)} ${text}`);
  return Array.from({ length: Math.ceil(texts.length / VALUES_PER_LINE) }, (_, row) =>
    texts.slice(row * VALUES_PER_LINE, (row + 1) * VALUES_PER_LINE).join(' '),
  );
}

const countOf = (value: PlainValue): number =>
  typeof value === 'object' ? Object.values(value).reduce<number>((sum, part) => sum + countOf(part), 0) : 1;

export function outputText(output: JobOutput, all: boolean | undefined): string {
  const { image, shownAs } = output;
  const value = output.value(all ? undefined : SHOWN_VALUES);
  const label = (i: number): string =>
    image ? `(${i % image.size[0]}, ${Math.floor(i / image.size[0])})` : `[${i}]`;
  const lines = linesOf(shownAs, value, label);
  const shown = countOf(value);
  const total = shown < SHOWN_VALUES || all ? shown : scalarsOf(shownAs, output.data).length;
  if (shown < total) lines.push(`… and ${total - shown} more, which --all prints`);
  return `${[headingOf(output), ...lines].join('\n  ')}\n`;
}

/** JSON has no infinity or NaN, so those are strings. */
export function withWords(value: PlainValue): unknown {
  if (typeof value !== 'object')
    return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
  if (Array.isArray(value)) return value.map(withWords);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withWords(part)]));
}

/** `values` is every scalar in order. Unless that says it all, `value` has them by member and element. */
export function outputJson(output: JobOutput): object {
  const { group, binding, global, type, shownAs, image, values } = output;
  const isFlat = shownAs.kind === 'array' && isScalar(shownAs.element);
  return {
    group,
    binding,
    name: global?.name,
    type: (onlyScalarOf(type) ?? type).name,
    size: image?.size,
    format: image?.format.name,
    values: withWords(Array.from(values)),
    value: isFlat ? undefined : withWords(output.value()),
  };
}

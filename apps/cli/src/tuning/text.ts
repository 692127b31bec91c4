import type { Comparison, TuneResult, Variant } from '@lanewise/tune';
import { numberTable } from '../output/table.js';

const CLOCKS = { timestamp: 'timestamp queries', wall: 'the wall clock' };

const milliseconds = (value: number): string => (value >= 1000 ? value.toFixed(0) : value.toPrecision(3));
const times = (value: number): string => `${value.toFixed(2)}×`;

function rowOf({ name, timing }: Variant): string[][] {
  if (!timing) return [];
  const { quartiles, speedUp, rounds } = timing;
  return [
    [
      name,
      milliseconds(timing.milliseconds),
      quartiles.map(milliseconds).join('–'),
      times(speedUp),
      `${rounds}`,
    ],
  ];
}

function tableOf({ variants, device, clock, notes }: TuneResult | Comparison): string {
  const rows = variants.flatMap(rowOf);
  return [
    `On ${device}, by ${CLOCKS[clock]}:\n`,
    rows.length > 0
      ? numberTable([['', 'median, ms', 'middle half', 'speed-up', 'rounds'], ...rows], 15)
      : '',
    ...variants.map(({ name, rejection }) =>
      rejection ? `${name} was not timed: ${rejection.message}\n` : '',
    ),
    ...notes.map((note) => `note: ${note}\n`),
  ].join('');
}

const gainOf = ({ timing }: Variant): string =>
  timing ? `${times(timing.speedUp)} (99% interval: ${timing.speedUpRange.map(times).join(' to ')})` : '';

export function tuningText(result: TuneResult): string {
  const { best, variants } = result;
  const [original] = variants;
  if (best === original) return `${tableOf(result)}Kept the original: nothing beat it by more than noise.\n`;
  const lines = [`Fastest: ${best.name}, at ${gainOf(best)}.`];
  const [size, before] = [best, original].map(({ workgroupSize = [] }) => workgroupSize.join(', '));
  if (size !== before) lines.push(`Its @workgroup_size is (${size}), where the original's is (${before}).`);
  const swept = Object.keys(best.options?.constants ?? {});
  if (swept.length > 0)
    lines.push(
      `It has ${swept.join(' and ')} compiled in, which the host must no longer set. Dispatch (${best.dispatch.join(', ')}) workgroups for this job.`,
    );
  else if (size !== before) lines.push('Dispatch it as before.');
  return `${tableOf(result)}${lines.join('\n')}\n`;
}

export function comparisonText(result: Comparison): string {
  const [first, second] = result.variants;
  if (result.verdict === 'rejected') return tableOf(result);
  const relation = result.verdict === 'within noise' ? 'within noise of' : `${result.verdict} than`;
  return `${tableOf(result)}Same results. ${second.name} is ${relation} ${first.name}: ${gainOf(second)}.\n`;
}

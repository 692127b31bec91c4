import type { BindingUse, EntryPointInfo, Reflection, StageVariable, StructLayout } from '@lanewise/compiler';
import { alignedRows } from '../output/table.js';

const table = (rows: readonly string[][]): string[] => alignedRows(rows, 'left').map((line) => `  ${line}`);

function place({ builtin, location, blendSrc, interpolation }: StageVariable): string {
  if (builtin) return `@builtin(${builtin})`;
  const blend = blendSrc === undefined ? '' : ` @blend_src(${blendSrc})`;
  return `@location(${location})${blend}${interpolation ? ` @interpolate(${interpolation})` : ''}`;
}

function useOf({ reads, writes, readsBeforeWriting }: BindingUse): string {
  if (reads && writes) return readsBeforeWriting ? 'reads and writes' : 'writes, then reads';
  return reads ? 'reads' : writes ? 'writes' : 'touches no contents';
}

function entryPointLines({
  name,
  stage,
  workgroupSize,
  workgroupMemory,
  inputs,
  outputs,
  bindings,
}: EntryPointInfo): string[] {
  const size = workgroupSize?.map((extent) => extent ?? '?').join(' × ');
  const workgroup = size ? `, workgroup of ${size} with ${workgroupMemory ?? '?'} bytes` : '';
  const variable = (direction: string, io: StageVariable): string[] => [
    direction,
    io.name,
    `${place(io)} ${io.type}`,
  ];
  return [
    `${stage} ${name}${workgroup}`,
    ...table([
      ...inputs.map((io) => variable('in', io)),
      ...outputs.map((io) => variable('out', io)),
      ...bindings.map((use) => ['uses', use.name, useOf(use)]),
    ]),
  ];
}

function structLines({ name, size, align, members }: StructLayout): string[] {
  const rows = members.map((member) => [`+${member.offset}`, member.name, member.type.name]);
  return [`struct ${name}, ${size} bytes, aligned to ${align}`, ...table(rows)];
}

export function formatReflection({ entryPoints, bindings, overrides, structs }: Reflection): string {
  const bindingRows = bindings.map(({ group, binding, name, space, access, type }) => [
    `@group(${group}) @binding(${binding})`,
    name,
    space === 'handle' ? type.name : `${type.name} in ${space}${space === 'storage' ? `, ${access}` : ''}`,
  ]);
  const overrideRows = overrides.map(({ id, name, type, default: value }) => [
    `${id === undefined ? '' : `@id(${id}) `}${name}`,
    value === undefined ? type : `${type} = ${value}`,
  ]);
  const sections = [
    ...entryPoints.map(entryPointLines),
    ...(bindings.length > 0 ? [['bindings', ...table(bindingRows)]] : []),
    ...(overrides.length > 0 ? [['overrides', ...table(overrideRows)]] : []),
    ...structs.map(structLines),
  ];
  return sections.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

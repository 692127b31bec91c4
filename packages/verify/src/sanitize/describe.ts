/** Puts a sighting into words, and finds the comments that silence one. */

import type { Incident, Place } from '@lanewise/interpreter';
import {
  hasTrait,
  type IrModule,
  Op,
  partAt,
  partOffset,
  type SourceLocation,
  type SourceSet,
  storedPartType,
  Trait,
  type Type,
} from '@lanewise/ir';
import { scalarIn, stepName } from '../inputs/names.js';
import { locationOf } from '../location.js';
import { isRead } from '../spoil.js';
import { FINDING_KINDS, type Finding, type Invocation } from './finding.js';
import { ACROSS_WORKGROUPS } from './grid.js';
import type { Sighting, Watched } from './watch.js';

const isAtomic = ({ fn, inst }: Place): boolean => hasTrait(fn.op(inst), Trait.Atomic);

const accessOf = (place: Place): 'read' | 'write' | 'update' =>
  isRead(place) ? 'read' : isAtomic(place) && place.fn.op(place.inst) !== Op.AtomicStore ? 'update' : 'write';

/** The array element or member at a byte of a variable, such as `[3].position`. */
function pathAt(root: Type, byte: number): string {
  let [type, offset, path] = [root, byte, ''];
  while (!scalarIn(type) && (type.kind === 'array' || type.kind === 'struct')) {
    const part = partAt(type, offset);
    path += stepName(type, part);
    offset -= partOffset(type, part);
    type = storedPartType(type, part);
  }
  return path;
}

function raceText(module: IrModule, { incident, axes }: Sighting): string {
  const { variable, rival = incident } = incident as Incident;
  const [here, there] = [locationOf(module, incident), locationOf(module, rival)];
  const element = variable?.global && 'offset' in rival ? pathAt(variable.global.type, rival.offset) : '';
  const where =
    there.file === here.file
      ? there.line === here.line
        ? 'this line'
        : `line ${there.line}`
      : `${there.file}:${there.line}`;
  const ours = accessOf(incident);
  const whose = axes & ACROSS_WORKGROUPS ? "another workgroup's" : "another invocation's";
  return `this ${ours} ${ours === 'write' ? 'to' : 'of'} ${variable?.name}${element} races with ${whose} ${accessOf(rival)} on ${where}`;
}

function boundsText(incident: Incident): string {
  const { badIndex, variable } = incident;
  if (!badIndex) return incident.describe();
  const { index, length } = badIndex;
  const wrapped = index > 2 ** 31 ? ` (${index | 0}, wrapped around)` : '';
  const access = variable
    ? `in this ${accessOf(incident)} ${accessOf(incident) === 'write' ? 'to' : 'of'} ${variable.name}, `
    : '';
  return `${access}the index ${index}${wrapped} is out of bounds for the length ${length}`;
}

export function findingOf(
  module: IrModule,
  watched: Watched,
  sighting: Sighting,
  subgroupSize: number | undefined,
): Finding {
  const { kind, incident, calls } = sighting;
  const { rival, badIndex, variable }: Partial<Incident> = 'kind' in incident ? incident : {};
  const text = !('kind' in incident)
    ? incident.message
    : rival
      ? raceText(module, sighting)
      : boundsText(incident);
  const invocations: Invocation[] = [incident, ...(rival ? [rival] : [])].map(({ invocation }) =>
    watched.grid.invocation(invocation),
  );
  return {
    ...locationOf(module, incident),
    kind,
    message: text,
    entryPoint: watched.fn.name,
    invocations,
    calls: calls.map((call) => ({ function: call.fn.name, ...locationOf(module, call) })),
    ...(variable && { variable: variable.name }),
    ...(rival && { other: locationOf(module, rival) }),
    ...(badIndex && { bounds: { index: badIndex.index, length: badIndex.length } }),
    ...(subgroupSize !== undefined && { subgroupSize }),
  };
}

const SILENCER = /^(.*?)\/[/*]\s*lanewise:\s*ignore\b(.*)/;

/** Whether a line ends in, or follows, a comment such as `// lanewise: ignore data-race`. */
function isMarked(sources: SourceSet, { file, line }: SourceLocation, kind: Finding['kind']): boolean {
  const lines = sources.named(file)?.lines;
  return [line, line - 1].some((at) => {
    const [, code, rest] = SILENCER.exec(at > 0 ? (lines?.lineText(at) ?? '') : '') ?? [];
    if (rest === undefined || (at < line && code.trim() !== '')) return false;
    const named = FINDING_KINDS.filter((each) => rest.includes(each));
    return named.length === 0 || named.includes(kind);
  });
}

/** A comment may stand at either access of a race, or at any of the calls on the way. */
export const isSilenced = ({ sources }: IrModule, finding: Finding): boolean =>
  [finding, ...(finding.other ? [finding.other] : []), ...finding.calls].some((place) =>
    isMarked(sources, place, finding.kind),
  );

/** Findings with one key say the same thing to a reader, as those of the read and the write in `a[i] += 1` do. */
export function keyOf({ kind, file, line, other, variable }: Finding): string {
  return [kind, variable, ...[`${file}:${line}`, other ? `${other.file}:${other.line}` : ''].sort()].join(
    ' ',
  );
}

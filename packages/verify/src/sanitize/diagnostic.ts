import type { Diagnostic, DiagnosticNote } from '@lanewise/ir';
import { valuesText } from '../inputs/names.js';
import type { Finding, Invocation } from './finding.js';

function invocationText({ index, local, workgroup }: Invocation): string {
  return local && workgroup
    ? `invocation (${local.join(', ')}) of workgroup (${workgroup.join(', ')})`
    : `invocation ${index}`;
}

/** A finding as `formatDiagnostic` takes it. `jobPath` is where its job has been saved. */
export function findingDiagnostic(finding: Finding, jobPath?: string): Diagnostic {
  const {
    kind,
    message,
    file,
    line,
    column,
    length,
    other,
    calls,
    doubt,
    subgroupSize,
    values = {},
  } = finding;
  const [first, second] = finding.invocations.map(invocationText);
  const setting = [subgroupSize && `subgroups of ${subgroupSize}`, valuesText(values)]
    .filter(Boolean)
    .join(', ');
  const sizeFlag = subgroupSize ? ` --subgroup-size ${subgroupSize}` : '';
  const notes: DiagnosticNote[] = [
    { message: `in ${first} of '${finding.entryPoint}'${setting && `, with ${setting}`}` },
    ...(doubt ? [{ message: doubt }] : []),
    ...(jobPath ? [{ message: `--job ${jobPath}${sizeFlag} repeats it` }] : []),
    ...(other ? [{ ...other, message: `the other access, in ${second}` }] : []),
    ...calls.map(({ function: caller, ...place }) => ({ ...place, message: `called from '${caller}'` })),
  ];
  const title = `${doubt ? 'possible ' : ''}${kind}: ${message}`;
  return {
    severity: doubt ? 'warning' : 'error',
    code: kind,
    message: title,
    file,
    line,
    column,
    length,
    notes,
  };
}

/** The slow analyses. A request and its answer are plain data, so that the work can be done on another thread. */
import {
  analyze,
  CompileError,
  type EntryPointAnalysis,
  type ProjectSource,
  summarizeReasons,
} from '@lanewise/compiler';
import { type Piece, type SourceLocation, SourceSet } from '@lanewise/ir';
import type { Unit } from './unit.js';

/** A shader with a copy of all that it reads. */
interface Snapshot {
  readonly texts: readonly { name: string | undefined; text: string; pieces: readonly Piece[] | undefined }[];
  readonly project?: Omit<ProjectSource, 'text' | 'readFile' | 'findPackage'>;
  readonly files: ReadonlyMap<string, string | undefined>;
  /** By the name of a package and the file that uses it. */
  readonly folders: ReadonlyMap<string, string | undefined>;
}

export interface InsightRequest {
  readonly file: string;
  /** Tells the state of the file that was asked about from any later one. */
  readonly stamp: number;
  readonly shaders: readonly Snapshot[];
}

export interface DivergentValue extends SourceLocation {
  readonly function: string;
  readonly name: string;
  /** Why, from the effect back to a source, as indices into `steps`. */
  readonly reasons: readonly number[];
}

export type EntryPointSummary = Pick<
  EntryPointAnalysis,
  'name' | 'findings' | 'occupancy' | 'divergentBranches' | 'peakPressure' | 'liveAtPeak'
>;

export interface Insights {
  /** For each shader of the request. */
  readonly entryPoints: readonly (readonly EntryPointSummary[])[];
  readonly values: readonly DivergentValue[];
  /** Chains share most of their steps. Sent once each, they are quick to receive on the thread that typing needs. */
  readonly steps: readonly string[];
}

export function snapshotOf({ source, project, tree }: Unit, folders: Snapshot['folders']): Snapshot {
  const own = (project?.text ?? source) as SourceSet;
  const texts = own.files.map(({ name, text, origins }) => ({ name, text, pieces: origins?.pieces }));
  const read = tree.sources.files.slice(own.files.length).filter(({ origins }) => !origins);
  const files = new Map(read.map(({ name = '', text }) => [name, text]));
  if (!project) return { texts, files, folders };
  const { text: _, readFile: __, findPackage: ___, ...settings } = project;
  return { texts, project: settings, files, folders };
}

function sourceOf({ texts, project, files, folders }: Snapshot): SourceSet | ProjectSource {
  const sources = new SourceSet();
  for (const { name, text, pieces } of texts) {
    if (pieces) sources.derive(pieces, name);
    else sources.add(text, name);
  }
  if (!project) return sources;
  return {
    ...project,
    text: sources,
    readFile: (file) => files.get(file),
    findPackage: (name, from) => folders.get(`${name} ${from}`),
  };
}

function entryPointsOf(snapshot: Snapshot): EntryPointAnalysis[] {
  try {
    return analyze(sourceOf(snapshot), { details: true }).entryPoints;
  } catch (error) {
    // The diagnostics say why.
    if (error instanceof CompileError) return [];
    throw error;
  }
}

function divergentValues({ details }: EntryPointAnalysis, steps: Map<string, number>): DivergentValue[] {
  const indexOf = (step: string): number => {
    if (!steps.has(step)) steps.set(step, steps.size);
    return steps.get(step) as number;
  };
  return (details?.functions ?? []).flatMap((fn) =>
    [...fn.parameters, ...fn.blocks.flatMap(({ instructions }) => instructions)]
      .filter(({ divergent }) => divergent)
      .map(({ text: _, divergent: __, reasons, ...value }) => ({
        ...value,
        function: fn.name,
        reasons: summarizeReasons(reasons).map(indexOf),
      })),
  );
}

/** Finds what diverges and what takes registers. It can take seconds on a large shader. */
export function findInsights({ shaders }: InsightRequest): Insights {
  const analyses = shaders.map(entryPointsOf);
  const steps = new Map<string, number>();
  const values = analyses.flat().flatMap((entryPoint) => divergentValues(entryPoint, steps));
  const entryPoints = analyses.map((each) =>
    each.map(({ name, findings, occupancy, divergentBranches, peakPressure, liveAtPeak }) => ({
      name,
      findings,
      occupancy,
      divergentBranches,
      peakPressure,
      liveAtPeak,
    })),
  );
  return { entryPoints, values, steps: [...steps.keys()] };
}

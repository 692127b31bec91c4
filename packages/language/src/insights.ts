/** The slow analyses. A request and its answer are plain data, so that the work can be done on another thread. */
import { analyze, CompileError, type EntryPointAnalysis, type ProjectSource } from '@lanewise/compiler';
import { type Piece, type SourceLocation, SourceSet } from '@lanewise/ir';
import { analyzeWgsl } from '@lanewise/wgsl';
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
  readonly reasons: readonly {
    readonly file?: string | undefined;
    readonly line: number;
    readonly message: string;
  }[];
}

export interface Insights {
  /** For each shader of the request. */
  readonly entryPoints: readonly (readonly Pick<
    EntryPointAnalysis,
    'name' | 'findings' | 'occupancy' | 'divergentBranches' | 'divergentLoops' | 'peakPressure' | 'liveAtPeak'
  >[])[];
  readonly values: readonly DivergentValue[];
}

export function snapshotOf({ source, project, tree }: Unit): Snapshot {
  const own = (project?.text ?? source) as SourceSet;
  const texts = own.files.map(({ name, text, origins }) => ({ name, text, pieces: origins?.pieces }));
  const files = new Map(
    tree.sources.files.flatMap(({ name = '', text, origins }) => (origins ? [] : [[name, text]])),
  );
  const folders = new Map<string, string | undefined>();
  if (!project) return { texts, files: new Map(), folders };
  const { text: _, readFile: __, findPackage, ...settings } = project;
  // Only linking knows which packages it asks for.
  analyzeWgsl({
    ...project,
    findPackage(name, from) {
      const folder = findPackage?.(name, from);
      folders.set(`${name} ${from}`, folder);
      return folder;
    },
  });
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

function divergentValues({ details }: EntryPointAnalysis): DivergentValue[] {
  return (details?.functions ?? []).flatMap((fn) =>
    [...fn.parameters, ...fn.blocks.flatMap(({ instructions }) => instructions)]
      .filter(({ divergent }) => divergent)
      .map(({ text: _, divergent: __, reasons, ...value }) => ({
        ...value,
        function: fn.name,
        // A step through plain arithmetic adds nothing to the step before it on its line.
        reasons: reasons
          .filter(({ kind, line }, i) => kind !== 'operand' || line !== reasons[i - 1]?.line)
          .map(({ file, line, message }) => ({ file, line, message })),
      })),
  );
}

/** Finds what diverges and what takes registers. It can take seconds on a large shader. */
export function findInsights({ shaders }: InsightRequest): Insights {
  const analyses = shaders.map(entryPointsOf);
  return {
    entryPoints: analyses.map((entryPoints) => entryPoints.map(({ details: _, ...summary }) => summary)),
    values: analyses.flat().flatMap(divergentValues),
  };
}

import { type Diagnostic, inEachVariant, lint, verdictOn } from '@lanewise/compiler';
import type { SourceLocation } from '@lanewise/ir';
import type { Problem } from './results.js';
import { isWritten, type Unit } from './unit.js';
import { stemOf, type View } from './workspace.js';

function diagnose(view: View, variant: string | undefined): readonly Diagnostic[] {
  if (view.script) return view.script.check((literal) => view.sourceOf(literal, variant));
  const options = view.workspace.host.optionsOf?.(view.root) ?? {};
  const { analysis, source } = view.units.find((unit) => unit.variant === variant) as Unit;
  return (analysis.ok && options.lint ? lint(source, options) : verdictOn(analysis, options)).diagnostics;
}

function problemOf(view: View, diagnostic: Diagnostic): Problem {
  const { severity, code, message, edit } = diagnostic;
  const notes = diagnostic.notes.map((note) =>
    note.line === undefined || !isWritten(note as SourceLocation)
      ? { message: note.message }
      : { message: note.message, place: view.placeOf(note as SourceLocation) },
  );
  const problem = { ...view.placeOf(diagnostic), severity, code, message, notes };
  if (!edit || !isWritten(edit)) return problem;
  const place = view.placeOf(edit);
  const old = view.workspace.textOf(place.file)?.slice(place.start, place.end);
  const title = !old ? `Insert '${edit.text}'` : edit.text ? `Change to '${edit.text}'` : `Remove '${old}'`;
  return { ...problem, fix: { title, edit: { ...place, text: edit.text } } };
}

/** An error in another file breaks this one too. It is shown where this one has a part in it, or else names that file. */
function broughtHome({ file, start, end, ...problem }: Problem, view: View): Problem {
  const stem = stemOf(file);
  const mention = view.text.indexOf(stem);
  const place = problem.notes.find((note) => note.place?.file === view.root)?.place ?? {
    file: view.root,
    start: Math.max(mention, 0),
    end: mention < 0 ? 0 : mention + stem.length,
  };
  const origin = { file, start, end };
  return {
    ...problem,
    ...place,
    message: `in ${file.replace(/^.*\//, '')}: ${problem.message}`,
    notes: [
      ...(isWritten(origin) ? [{ message: 'the fault is here', place: origin }] : []),
      ...problem.notes,
    ],
  };
}

/** What `lanewise check` would say of a file. */
export function problemsIn(view: View, file: string): Problem[] {
  return inEachVariant(view.variants, undefined, (variant) => diagnose(view, variant)).flatMap(
    (diagnostic) => {
      const problem = problemOf(view, diagnostic);
      if (problem.file === file) return problem;
      return file === view.root && problem.severity === 'error' ? broughtHome(problem, view) : [];
    },
  );
}

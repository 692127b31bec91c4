import type { Diagnostic } from '@lanewise/compiler';
import type { TextEdit } from '@lanewise/ir';
import type { JSX } from 'preact';
import { reveal } from '../editor/lights.js';
import { type ChainStep, chainOf, describeEdit, MAX_PROBLEMS } from '../editor/problems.js';

const SEVERITY_SYMBOLS = { error: '✕', warning: '▲', info: 'i' };

interface ProblemProps {
  readonly diagnostic: Diagnostic;
  readonly isBinary: boolean;
  readonly isChosen: boolean;
  onChoose(): void;
  readonly onFix: ProblemListProps['onFix'];
}

function Problem({ diagnostic, isBinary, isChosen, onChoose, onFix }: ProblemProps): JSX.Element {
  const { severity, message, line, column, notes, edit } = diagnostic;
  const chain = chainOf(diagnostic);
  const choose = (place: Partial<ChainStep>): void => {
    onChoose();
    if (!isBinary) reveal(place, true);
  };
  return (
    <li>
      <button type="button" class="item" onClick={() => choose(diagnostic)}>
        <b class={severity}>
          {SEVERITY_SYMBOLS[severity]} {severity}
        </b>
        <span>{message}</span>
        <small>{isBinary ? `word ${column - 1}` : `${line}:${column}`}</small>
      </button>
      {edit && onFix && (
        <button type="button" class="item note" onClick={() => onFix(edit)}>
          <i class="step hint">✓</i>
          <span>{describeEdit(edit)}</span>
        </button>
      )}
      {isChosen &&
        [...chain, ...notes.filter((note) => !chain.includes(note as ChainStep))].map((note, index) => (
          <button key={index} type="button" class="item note" onClick={() => choose(note)}>
            {index < chain.length ? <i class="step">{index + 1}</i> : <i class="step hint">i</i>}
            <span>{note === diagnostic ? 'and this needs uniformity' : note.message}</span>
            {note.line !== undefined && !isBinary && <small>{`${note.line}:${note.column}`}</small>}
          </button>
        ))}
    </li>
  );
}

interface ProblemListProps {
  readonly diagnostics: readonly Diagnostic[];
  readonly isBinary: boolean;
  /** The one whose notes are shown. */
  readonly chosen: Diagnostic | undefined;
  onChoose(diagnostic: Diagnostic): void;
  /** Absent while the list is out of date. */
  readonly onFix: ((edit: TextEdit) => void) | undefined;
}

export function ProblemList({
  diagnostics,
  isBinary,
  chosen,
  onChoose,
  onFix,
}: ProblemListProps): JSX.Element {
  return (
    <ul class="problems" aria-label="Problems">
      {diagnostics.slice(0, MAX_PROBLEMS).map((diagnostic, index) => (
        <Problem
          key={index}
          {...{ diagnostic, isBinary, onFix }}
          isChosen={diagnostic === chosen}
          onChoose={() => onChoose(diagnostic)}
        />
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cursorLine, reveal } from '../editor/lights.js';
import { useNotes } from '../editor/notes.js';
import { Button } from '../ui/controls.js';
import { counted, grouped } from '../ui/format.js';
import type { Move, Pause } from '../worker/stepping.js';

interface StepperProps {
  readonly pause: Pause;
  readonly isCurrent: boolean;
  /** Absent if the pause is from an earlier run. */
  readonly onMove: ((move: Move) => void) | undefined;
}

export function Stepper({ pause, isCurrent, onMove }: StepperProps): JSX.Element {
  const { stop, length, finishes, variables } = pause;
  useNotes(pause, isCurrent, () =>
    stop ? [{ line: stop.line, label: '▶', detail: 'This runs next.' }] : [],
  );
  useLayoutEffect(() => stop && reveal(stop), [pause]);
  const mover = (label: string, move: Move, canMove = stop !== undefined): JSX.Element => (
    <Button label={label} disabled={!onMove || !canMove} onClick={() => onMove?.(move)} />
  );
  return (
    <div class="report">
      <div class="pager">
        {mover('Back', 'stepBack', stop?.index !== 0)}
        {mover('Step', 'step')}
        {mover('Step over', 'stepOver')}
        {mover('Step out', 'stepOut')}
        {mover(`Run to line ${cursorLine.value}`, { line: cursorLine.value })}
      </div>
      <div class="outcome" role="status">
        {stop ? (
          <>
            Line {stop.line} of <code>{stop.function}</code>{' '}
            <small>
              {stop.calls.map((call) => `called from line ${call.line}, `)}
              step {grouped(stop.index + 1)} of {grouped(length)}, with{' '}
              {counted(stop.active.length, 'invocation')} active
            </small>
          </>
        ) : finishes ? (
          'The invocation has ended.'
        ) : (
          'The invocation goes on past the step limit.'
        )}
      </div>
      {variables.length > 0 && (
        <div class="values variables">
          <table>
            <tbody>
              {variables.map(({ name, type, text }) => (
                <tr key={name}>
                  <td>{name}</td>
                  <td>{type}</td>
                  <td>
                    <div>{text}</div>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}

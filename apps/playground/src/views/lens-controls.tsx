import type { JSX } from 'preact';
import { SCOPES } from '../state/state.js';
import { state, update } from '../state/store.js';
import { named, Segments, Select } from '../ui/controls.js';
import type { EntryChoice } from '../worker/analysis.js';

const CODE_OPTIONS = [
  [false, 'As written'],
  [true, 'Optimised'],
] as const;

/** What the graph, the chart and the gutter analyse. */
export function LensControls({ choice }: { choice: EntryChoice | undefined }): JSX.Element {
  const { optimised, scope } = state.value;
  return (
    <>
      <Segments
        label="Code to analyse"
        value={optimised}
        options={CODE_OPTIONS}
        onChange={(optimised) => update({ optimised })}
      />
      <Select label="Scope" value={scope} options={named(SCOPES)} onChange={(scope) => update({ scope })} />
      {choice && choice.entries.length > 1 && (
        <Select
          label="Entry point"
          value={choice.entry}
          options={named(choice.entries)}
          onChange={(entry) => update({ entry })}
        />
      )}
    </>
  );
}

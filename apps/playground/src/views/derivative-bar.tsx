import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import normals from '../examples/normals.wgsl?raw';
import { complain, open, state } from '../state/store.js';
import { Button, named, Select } from '../ui/controls.js';
import { useQuery } from '../ui/use-query.js';
import { analyst } from '../worker/channel.js';
import type { Subject } from './subject.js';

const MODES = [
  ['reverse', 'Reverse'],
  ['forward', 'Forward'],
] as const;

/** Opens the shader with a derivative added. The text that it replaces stays among the drafts. */
export function DerivativeBar({ valid }: Pick<Subject, 'valid'>): JSX.Element {
  const [isOpen, setOpen] = useState(state.value.source === normals);
  const [picked, pick] = useState<string>();
  const [mode, setMode] = useState<(typeof MODES)[number][0]>('reverse');
  const names = useQuery(analyst, 'differentiable', isOpen && valid !== undefined ? [valid] : undefined);
  const name = names.value?.find((each) => each === picked) ?? names.value?.at(0);
  const add = async (): Promise<void> => {
    if (valid === undefined || name === undefined) return;
    try {
      const source = await analyst.call('withDerivative', [valid, name, mode]);
      if (state.value.source === valid)
        open({ ...state.value, source, name: state.value.name.replace(/(\.\w+)?$/, '.grad.wgsl') });
    } catch (error) {
      complain((error as Error).message);
    }
  };
  return (
    <details class="derivative" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Add a derivative</summary>
      {isOpen && (
        <div class="bar">
          <Select label="Of" value={name} options={named(names.value ?? [])} onChange={pick} />
          <Select label="Mode" value={mode} options={MODES} onChange={setMode} />
          <Button label="Differentiate" disabled={!names.isCurrent || name === undefined} onClick={add} />
        </div>
      )}
    </details>
  );
}

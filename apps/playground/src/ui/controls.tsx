import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { complain } from '../state/store.js';
import { classes } from './format.js';

const ICONS = {
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11',
  open: 'M2 4v8.5h12V5.5H8L6.5 3.5H2z',
  link: 'M6.5 9.5l3-3M7 4.5l1-1a2.8 2.8 0 014 4l-1 1M9 11.5l-1 1a2.8 2.8 0 01-4-4l1-1',
  theme: 'M13.5 9.6A5.8 5.8 0 116.4 2.5a5.6 5.6 0 007.1 7.1z',
  close: 'M4 4l8 8M12 4l-8 8',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  previous: 'M10 3.5L5.5 8l4.5 4.5',
  next: 'M6 3.5L10.5 8 6 12.5',
  run: 'M4.5 3v10l8-5z',
  stop: 'M4 4h8v8H4z',
};

interface ButtonProps {
  readonly label: string;
  readonly icon?: keyof typeof ICONS;
  /** `bare` shows only the icon, and `tight` does so on a narrow screen. */
  readonly kind?: 'bare' | 'tight' | 'primary';
  readonly disabled?: boolean;
  onClick(event: MouseEvent): void;
}

export function Button({ label, icon, kind, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind ?? ''}`} title={label} disabled={disabled} onClick={onClick}>
      {icon && (
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span>{label}</span>
    </button>
  );
}

export function CopyButton({
  text,
  ...button
}: Omit<ButtonProps, 'onClick'> & { text(): string | Promise<string> }): JSX.Element {
  const [isDone, setDone] = useState(false);
  useEffect(() => {
    if (!isDone) return undefined;
    const timer = setTimeout(() => setDone(false), 1500);
    return () => clearTimeout(timer);
  }, [isDone]);
  const copy = async (): Promise<void> => {
    try {
      const copied = await text();
      await navigator.clipboard.writeText(copied);
      setDone(true);
    } catch (error) {
      complain(`Nothing was copied. ${(error as Error).message}`);
    }
  };
  return <Button {...button} {...(isDone && { label: 'Copied', icon: 'done' })} onClick={copy} />;
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  /** Each value, with its text and perhaps a word of explanation. */
  readonly options: readonly (readonly [value: T, text: string, meaning?: string])[];
  onChange(value: T): void;
}

export const named = <T extends string>(names: readonly T[]): [T, string][] =>
  names.map((name) => [name, name]);

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, text, meaning]) => (
        <label key={text} title={meaning}>
          <input
            type="radio"
            name={group}
            aria-description={meaning}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Check({ label, value, onChange }: Omit<ChoiceProps<boolean>, 'options'>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export const Empty = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="empty">{children}</p>
);

interface ResultProps {
  readonly isCurrent: boolean;
  /** Why no newer result is coming. */
  readonly error?: string | undefined;
  /** Whether that is a failure, and not just a change since. */
  readonly hasFailed?: boolean;
  /** What to say while a newer result is on its way. */
  readonly progress?: string | undefined;
  readonly children: ComponentChildren;
}

/** Holds what a worker computed. Once that is out of date it is faded and labelled so. */
export function Result({
  isCurrent,
  error,
  hasFailed,
  progress = 'Updating…',
  children,
}: ResultProps): JSX.Element {
  return (
    <div class="result" data-current={isCurrent} aria-busy={!isCurrent && !error}>
      {!isCurrent && (
        <p
          class={classes('result-state', error && 'failed', hasFailed && 'error')}
          role={error ? 'status' : undefined}
        >
          {error ?? progress}
        </p>
      )}
      <div class="result-body">{children}</div>
    </div>
  );
}

const KEY = 'lanewise.theme';
const { dataset } = document.documentElement;

/** Storage can be forbidden, and then the choice lasts for this visit. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  withStorage((storage) => {
    dataset.theme = storage.getItem(KEY) ?? '';
  });
}

/** Switches between the system's theme and the other one. */
export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  const choice = next === system ? '' : next;
  dataset.theme = choice;
  withStorage((storage) => storage.setItem(KEY, choice));
}

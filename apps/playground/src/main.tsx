import { render } from 'preact';
import { App } from './app.js';
import { startPersistence } from './state/persistence.js';
import { openFile } from './state/store.js';
import { restoreTheme } from './ui/theme.js';

/** Files are taken on their way down to the editor, which would paste their text. */
function acceptDrops(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { capture: true });
}

restoreTheme();
await startPersistence();
acceptDrops();
render(<App />, document.body);

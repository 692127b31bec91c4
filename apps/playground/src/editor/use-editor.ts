import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sharedEnds } from '../state/shared-ends.js';

/** Replaces only the middle that differs, which keeps the scroll position and the cursor. */
function replaceText(view: EditorView, next: string): void {
  const last = view.state.doc.toString();
  if (last === next) return;
  const { head, tail } = sharedEnds(last, next);
  view.dispatch({
    changes: { from: head, to: last.length - tail, insert: next.slice(head, next.length - tail) },
  });
}

/** An editor in the element that takes the ref. It follows `text`, and is made again when `variant` changes. */
export function useEditor(
  text: string,
  extensions: () => Extension,
  variant?: unknown,
): [RefObject<HTMLDivElement | null>, EditorView | undefined] {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  useLayoutEffect(() => {
    const made = new EditorView({ doc: text, extensions: extensions(), parent: parent.current ?? undefined });
    setView(made);
    return () => made.destroy();
  }, [variant]);
  useLayoutEffect(() => {
    if (view?.dom.isConnected && view.state.readOnly) replaceText(view, text);
  }, [view, text]);
  return [parent, view?.dom.isConnected ? view : undefined];
}

/** The contents of the fenced blocks in one language. */
export const codeBlocks = (page: string, language: string): string[] =>
  [...page.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].flatMap(([, tag, code]) =>
    tag === language ? [code] : [],
  );

export interface Link {
  readonly text: string;
  /** Relative to the page. */
  readonly path: string;
  /** With its `#`, or ''. */
  readonly anchor: string;
}

// Code is matched too, so that nothing in it is taken for a link.
const CODE_OR_LINK = /^```.*?^```|`[^`\n]*`|!?\[([^\]]*)\]\((?!\w+:)([^)#]+)(#[^)]*)?\)/gms;

/** The links to other files. */
export const linksOf = (page: string): Link[] =>
  [...page.matchAll(CODE_OR_LINK)].flatMap(([, text, path, anchor = '']) =>
    path ? [{ text, path, anchor }] : [],
  );

export const replaceLinks = (page: string, replace: (link: Link) => string): string =>
  page.replace(CODE_OR_LINK, (whole, text, path, anchor = '') =>
    path ? replace({ text, path, anchor }) : whole,
  );

const NEEDS_TIDYING = /\\|\/\/|(?:^|\/)\.\.?(?:\/|$)|.\/$/;

/** `path` as seen from `folder`, with no `.` and no needless `..`. The current folder is ''. */
export function joinPath(folder: string, path: string): string {
  const isAbsolute = /^(?:[A-Za-z]:)?[/\\]/.test(path);
  const whole = isAbsolute || folder === '' ? path : `${folder}/${path}`;
  if (!NEEDS_TIDYING.test(whole)) return whole;
  const parts: string[] = [];
  for (const part of whole.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (whole.startsWith('/') ? '/' : '') + parts.join('/');
}

export const folderOf = (path: string): string => joinPath(path, '..');

export const holds = (folder: string, path: string): boolean =>
  folder === '' ? !/^(?:\.\.|[A-Za-z]:|)\//.test(path) : path.startsWith(`${folder}/`);

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a program in `folder` and returns its stdout. Throws, with all that it printed, if it fails. */
export function run(folder: string, program: string, ...args: string[]): string {
  // `npm run` describes the checkout in these, and a user's folder would have none of them.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?:package|lifecycle|config_local_prefix)/.test(name),
    ),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed in ${folder}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Makes a project in a new folder, and installs tarballs or git URLs in it. */
export function projectWith(folder: string, packages: readonly string[]): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  return folder;
}

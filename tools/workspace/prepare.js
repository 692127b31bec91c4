// The root's `prepare`. For `npm install git+…`, npm runs it in a clone, where it must build the package `lanewise`.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// pnpm runs it too, after each install: in a checkout, and in the one below.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // With CI set, pnpm replaces the node_modules that npm has made without asking.
  const options = { stdio: 'inherit', env: { ...process.env, CI: 'true' } };
  execSync(
    `npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts --filter . --filter "{apps/cli}..."`,
    options,
  );
  execSync('npm run build --prefix apps/cli', options);
}

import { Command } from 'commander';

// Each command is a script of its own, so that it loads only the oracles that it needs.
new Command('conformance')
  .description('Check Lanewise against outside compilers and devices.')
  .command('wgsl', 'verdicts and outputs on a corpus (the default)', {
    executableFile: 'wgsl.js',
    isDefault: true,
  })
  .command('recovery', 'how many errors one damaged token gives', { executableFile: 'recovery.js' })
  .command('projects', 'WESL and line directives on real repositories', {
    executableFile: 'projects/main.js',
  })
  .command('spirv', 'SPIR-V in both directions', { executableFile: 'spirv/main.js' })
  .command('interpreter', 'the interpreter against a device, and verify against planted faults', {
    executableFile: 'interpreter/main.js',
  })
  .command('engines', 'real engines in Chromium, with and without wrapDevice', {
    executableFile: 'engines/main.js',
  })
  .parse();

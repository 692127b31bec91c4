import { Command } from 'commander';

// Each command is a script of its own, so that it loads only the oracles that it needs.
new Command('fuzz')
  .description('Look for faults with random inputs.')
  .command('programs', 'random WGSL, before and after optimisation (the default)', {
    executableFile: 'programs/main.js',
    isDefault: true,
  })
  .command('spirv', 'random WGSL, through SPIR-V and back', { executableFile: 'spirv/main.js' })
  .command('derivatives', 'random functions and kernels, against finite differences', {
    executableFile: 'derivatives/main.js',
  })
  .command('mutants', "damaged shaders, against Dawn's verdicts", { executableFile: 'mutants/main.js' })
  .command('jumps', 'graphs of plain jumps, before and after structuring', {
    executableFile: 'jumps/main.js',
  })
  .command('divergence', "the uniformity analysis, against LLVM's and the interpreter", {
    executableFile: 'divergence/main.js',
  })
  .command('repair', 'kernels that Chrome refuses as non-uniform, before and after they are mended', {
    executableFile: 'repair/main.js',
  })
  .command('editing', 'renames and keystrokes in the language service', { executableFile: 'editing/main.js' })
  .command('regalloc', 'the register allocator, against its checker', { executableFile: 'regalloc/main.js' })
  .parse();

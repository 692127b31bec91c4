/** Whether a diagnostic's code is that of one of WGSL's rules on uniformity. */
export const isUniformityCode = (code: string): boolean =>
  code === 'non-uniform-call' || code === 'non-uniform-argument';

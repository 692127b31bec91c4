/** Runs a shader on any `GPUDevice`, in a page or in Node. It loads nothing of the compiler. */
export * from '@lanewise/device';

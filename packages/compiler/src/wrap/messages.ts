const isError = ({ type }: GPUCompilationMessage): boolean => type === 'error';

/**
 * Makes `module.getCompilationInfo` speak of the author's text, which `createOriginal` gives to the device. That is
 * done only when a page asks, since it costs a second parse.
 */
export function reportOnOriginal(
  device: GPUDevice,
  module: GPUShaderModule,
  createOriginal: () => GPUShaderModule,
): void {
  const infoOfOutput = module.getCompilationInfo.bind(module);
  module.getCompilationInfo = async () => {
    // A shader that had to be mended is refused as written, which the page must not hear of.
    device.pushErrorScope('validation');
    const original = createOriginal();
    const [written, output] = await Promise.all([
      original.getCompilationInfo(),
      infoOfOutput(),
      device.popErrorScope(),
    ]);
    if (written.messages.some(isError) === output.messages.some(isError)) return written;
    // The verdict is the output's. An error that only it has is at no place in the author's text.
    const unplaced = output.messages
      .filter(isError)
      .map(({ type, message }) => ({ type, message, lineNum: 0, linePos: 0, offset: 0, length: 0 }));
    return { messages: [...written.messages.filter(({ type }) => type === 'warning'), ...unplaced] };
  };
}

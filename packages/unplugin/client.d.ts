declare module '*.wgsl' {
  /** The optimised WGSL. */
  const code: string;
  export default code;
  /** With `minify: 'all'`, the new name of each binding and, by `Struct.member`, of each member of a buffer. */
  export const names: Readonly<Record<string, string>>;
  /** With `sourceMap`, the map that `originalPosition` takes. */
  export const map: import('@lanewise/compiler').SourceMap | undefined;
}

declare module '*.wesl' {
  export * from '*.wgsl';
  export { default } from '*.wgsl';
}

declare module '*.spv' {
  export * from '*.wgsl';
  export { default } from '*.wgsl';
}

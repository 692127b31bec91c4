import { WgslExec, WgslParser } from 'wgsl_reflect/wgsl_reflect.module.js';

export interface PeerBuffer {
  readonly group: number;
  readonly binding: number;
  readonly usage: 'storage' | 'uniform';
  readonly data: ArrayBuffer;
}

/** Parses a shader for wgsl_reflect's interpreter, and gives a function that dispatches it on buffers, in place. */
export function peerInterpreter(
  source: string,
  entry: string,
): (dispatch: readonly number[], buffers: readonly PeerBuffer[]) => void {
  // It takes each digit of a lone size for an axis.
  const ast = WgslParser.Parse(source.replace(/@workgroup_size\((\d+)\)/g, '@workgroup_size($1, 1, 1)'));
  return (dispatch, buffers) => {
    const groups: Record<number, Record<number, object>> = {};
    for (const { group, binding, usage, data } of buffers)
      groups[group] = { ...groups[group], [binding]: usage === 'uniform' ? { uniform: data } : data };
    new WgslExec(ast).dispatchWorkgroups(entry, [...dispatch], groups);
  };
}

import protobuf from 'protobufjs';
import { valuesFor } from './networks.js';

/** The part of onnx.proto that is written here, with its field numbers. */
const SCHEMA = `syntax = "proto2";
message Model { optional int64 version = 1; optional Graph graph = 7; optional OpSet opSet = 8; }
message OpSet { optional int64 version = 2; }
message Graph {
  repeated Node nodes = 1; optional string name = 2; repeated Tensor initializers = 5;
  optional Port input = 11; optional Port output = 12;
}
message Node { repeated string inputs = 1; repeated string outputs = 2; optional string op = 4; repeated Attribute attributes = 5; }
message Attribute { optional string name = 1; optional int64 int = 3; repeated int64 ints = 8; optional int32 type = 20; }
message Tensor { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
message Port { optional string name = 1; optional Type type = 2; }
message Type { optional TensorType tensor = 1; }
message TensorType { optional int32 element = 1; }`;

const enum DataType {
  Float = 1,
  Int64 = 7,
}

const enum AttributeType {
  Int = 2,
  Ints = 7,
}

/** Builds an ONNX model with one float input of any shape, named `input`. */
export class OnnxGraph {
  readonly #nodes: object[] = [];
  readonly #initializers: object[] = [];

  #constant(type: DataType, shape: readonly number[], values: ArrayBufferView): string {
    const name = `constant${this.#initializers.length}`;
    this.#initializers.push({ name, type, shape, data: new Uint8Array(values.buffer) });
    return name;
  }

  floats(shape: readonly number[], values: Float32Array = valuesFor(shape)): string {
    return this.#constant(DataType.Float, shape, values);
  }

  integers(...values: number[]): string {
    return this.#constant(DataType.Int64, [values.length], BigInt64Array.from(values, BigInt));
  }

  /** Adds a node, and gives the name of its result. */
  add(op: string, inputs: readonly string[], given: Record<string, number | number[]> = {}): string {
    const output = `value${this.#nodes.length}`;
    const attributes = Object.entries(given).map(([name, value]) =>
      typeof value === 'number'
        ? { name, type: AttributeType.Int, int: value }
        : { name, type: AttributeType.Ints, ints: value },
    );
    this.#nodes.push({ op, inputs, outputs: [output], attributes });
    return output;
  }

  encode(output: string): Uint8Array {
    const port = (name: string): object => ({ name, type: { tensor: { element: DataType.Float } } });
    const graph = {
      name: 'network',
      nodes: this.#nodes,
      initializers: this.#initializers,
      input: port('input'),
      output: port(output),
    };
    return protobuf
      .parse(SCHEMA)
      .root.lookupType('Model')
      .encode({ version: 8, opSet: { version: 17 }, graph })
      .finish();
  }
}

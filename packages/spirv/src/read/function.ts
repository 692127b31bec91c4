import { type Block, I32, NONE, Op, pointerType, StageBit, type Value, VOID } from '@lanewise/ir';
import { LoopControl, MemoryOperand } from '../enums.js';
import { Spv } from '../opcodes.js';
import {
  type Binding,
  Body,
  type Context,
  Handle,
  type Instance,
  type Item,
  Pointer,
  ResourceArray,
  USE_IN_EACH_BRANCH,
} from './body.js';
import type { CallGraph } from './calls.js';
import { readEachOption } from './choices.js';
import { addFence, readAtomic, readControlBarrier } from './concurrency.js';
import { readGlsl } from './extended.js';
import { noteAccess } from './guarantees.js';
import { isImageRead, readImage, readImageWrite } from './images.js';
import { load, pointee, readAccessChain, readArrayLength, readVariable, store } from './memory.js';
import { readOperation } from './operations.js';
import { Kind } from './shape.js';
import { opcodeName } from './spellings.js';
import { readGroup } from './subgroups.js';
import { checkDominance } from './validate.js';

/** Room for the constants and globals that a short function names. */
const SPARE_VALUES = 12;

/** Reads the blocks that the entry reaches, each after one of its predecessors and so after its dominators. */
export class FunctionReader extends Body {
  readonly #blocks = new Map<number, Block>();
  readonly #labels: number[] = [];
  /** The label whose terminator ends each block. */
  readonly #exits: number[] = [];
  readonly #phis: { readonly phi: Value; readonly at: number }[] = [];
  readonly #marks: { readonly block: Block; readonly at: number }[] = [];
  readonly #end: number;
  #label = 0;

  constructor(
    context: Context,
    instance: Instance,
    readonly graph: CallGraph,
  ) {
    super(context, instance);
    this.#end = this.source.functionEnd(instance.at);
  }

  read(): void {
    const { source } = this;
    const expectedValues = (this.#end - this.instance.at) >> 2;
    this.declarations.spend(expectedValues);
    this.fn.reserve(expectedValues + SPARE_VALUES);
    const entry = source.id(this.#readParameters(), 1);
    this.#blocks.set(entry, this.fn.entry);
    this.#labels.push(entry);
    for (let label = this.#labels.pop(); label !== undefined; label = this.#labels.pop())
      this.#readBlock(label);
    for (const { phi, at } of this.#phis) this.#fillPhi(phi, at);
    if (this.fn.predecessors(this.fn.entry).length > 0)
      source.invalid('a branch leads to the first block of a function', this.instance.at);
    checkDominance(source, this.fn, this.crossings);
    for (const { block, at } of this.#marks) this.#setMarks(block, at);
  }

  /** Notes what the memory operands, which are word `index`, ask of the access to operand `operand`. */
  #accessed(operand: number, index: number): Pointer {
    const { source, at } = this;
    const pointer = this.pointer(operand);
    if (source.length(at) <= index || !pointer.variable) return pointer;
    const mask = source.word(at, index);
    const coherent =
      MemoryOperand.MakePointerAvailable | MemoryOperand.MakePointerVisible | MemoryOperand.NonPrivatePointer;
    noteAccess(
      this.context,
      pointer.variable,
      (mask & MemoryOperand.Volatile) !== 0,
      (mask & coherent) !== 0,
    );
    return pointer;
  }

  /** Returns where the first block starts. */
  #readParameters(): number {
    const { source, instance, fn } = this;
    const passed: Item[] = [];
    const given: [id: number, binding: Binding][] = [];
    let at = instance.at;
    for (; source.opcode(at) !== Spv.Label; at += source.length(at)) {
      this.at = source.at = at;
      if (at === this.#end) source.invalid('a function has no blocks');
      if (source.opcode(at) !== Spv.FunctionParameter) continue;
      const id = source.id(at, 2);
      const binding = instance.bindings[given.length] ?? source.invalid('a function gets too few arguments');
      given.push([id, binding]);
      if (typeof binding !== 'number') continue;
      const shape = this.result;
      if (binding === passed.length) {
        const isPointer = shape.kind === Kind.Pointer;
        const data = (isPointer ? shape.part(0) : shape).type;
        if (!data.constructible) source.invalid('a parameter is not of the type of its argument');
        const type = isPointer ? pointerType('function', data) : data;
        const param = fn.addParam(source.name(source.notes(id)), type);
        passed.push(isPointer ? new Pointer(param, shape.part(0), undefined) : param);
      }
      this.define(id, passed[binding], shape);
    }
    if (given.length !== instance.bindings.length) source.invalid('a function gets too many arguments');
    // An input adds a parameter of its own, so these come after the ones that callers pass.
    for (const [id, binding] of given) {
      if (typeof binding !== 'number')
        this.define(id, binding instanceof Handle ? binding : this.variableItem(binding), undefined);
    }
    return at;
  }

  #block(label: number): Block {
    let block = this.#blocks.get(label);
    if (block === undefined) {
      const at = this.source.definition(label);
      if (this.source.opcode(at) !== Spv.Label || at < this.instance.at || at > this.#end)
        this.source.invalid(`%${label} is not a block of this function`);
      block = this.fn.addBlock();
      this.#blocks.set(label, block);
      this.#labels.push(label);
    }
    return block;
  }

  #readBlock(label: number): void {
    const { source } = this;
    const { words } = source;
    this.appendTo(this.#blocks.get(label) as Block);
    this.#label = label;
    let at = source.definition(label);
    do {
      at += words[at] >>> 16;
      this.at = this.spanStart = source.at = at;
      this.spanEnd = at + (words[at] >>> 16);
      this.first = 1;
    } while (!this.#readStatement(words[at] & 0xffff));
    this.#exits[this.block] = label;
  }

  /** Returns whether the instruction ends its block. */
  #readStatement(opcode: Spv): boolean {
    if (this.context.variables.hasArrays && readEachOption(this, opcode, () => this.#readStatement(opcode)))
      return false;
    switch (opcode) {
      case Spv.Store:
        store(this, this.#accessed(0, 3), this.value(1));
        return false;
      case Spv.CopyMemory:
        store(this, this.#accessed(0, 3), load(this, this.#accessed(1, 3)));
        return false;
      case Spv.ImageWrite:
        readImageWrite(this);
        return false;
      case Spv.AtomicStore:
        readAtomic(this, opcode);
        return false;
      case Spv.ControlBarrier:
        readControlBarrier(this);
        return false;
      case Spv.MemoryBarrier:
        addFence(this, this.known(0), this.known(1));
        return false;
      case Spv.DemoteToHelperInvocation:
        this.#discard();
        return false;
      case Spv.LoopMerge:
      case Spv.SelectionMerge:
        this.#marks.push({
          block: opcode === Spv.LoopMerge ? this.#block(this.#label) : this.block,
          at: this.at,
        });
        return false;
      case Spv.Nop:
      case Spv.AssumeTrue:
      case Spv.Undef:
      case Spv.Line:
      case Spv.NoLine:
        return false;
      case Spv.Label:
      case Spv.FunctionEnd:
        return this.source.invalid('a block has no terminator');
      default:
        if ((opcode < Spv.Branch || opcode > Spv.Unreachable) && opcode !== Spv.TerminateInvocation) {
          this.#readDefinition(opcode);
          return false;
        }
        this.#readTerminator(opcode);
        return true;
    }
  }

  #discard(): Value {
    this.instance.stages &= StageBit.Fragment;
    this.instance.discards = true;
    return this.emit(Op.Discard, VOID, []);
  }

  #readTerminator(opcode: Spv): void {
    if (opcode === Spv.Branch) this.jump(this.#block(this.word(0)));
    else if (opcode === Spv.BranchConditional) {
      const ifFalse = this.#block(this.word(2));
      const ifTrue = this.#block(this.word(1));
      if (ifTrue === ifFalse) this.jump(ifTrue);
      else this.branch(this.value(0), ifTrue, ifFalse);
    } else if (opcode === Spv.Switch) this.#readSwitch();
    else if (opcode === Spv.Return) this.return();
    else if (opcode === Spv.ReturnValue) this.return(this.value(0));
    else if (opcode === Spv.Unreachable) this.unreachable();
    else {
      this.unguarded(this.#discard());
      this.instance.kills.push(this.return());
    }
  }

  #readSwitch(): void {
    const selector = this.value(0);
    const isSigned = this.typeOf(selector) === I32;
    const cases = new Map<Block, number[]>();
    for (let i = 2; i < this.operandCount; i += 2) {
      const target = this.#block(this.word(i + 1));
      const group = cases.get(target) ?? [];
      group.push(isSigned ? this.word(i) | 0 : this.word(i));
      cases.set(target, group);
    }
    const fallback = this.#block(this.word(1));
    if (!cases.has(fallback)) cases.set(fallback, []);
    const targets = [...cases.keys()];
    this.switch(selector, targets, {
      selectors: [...cases.values()],
      defaultIndex: targets.indexOf(fallback),
    });
  }

  #readDefinition(opcode: Spv): void {
    const { source, fn, at } = this;
    this.first = 3;
    const item = this.#readResult(opcode);
    if (item === undefined) return;
    const id = source.id(at, 2);
    const shape = this.result;
    if (typeof item === 'number') {
      if (fn.type(item) !== shape.type)
        source.invalid(`a result is declared ${shape.type.name}, but is ${fn.type(item).name}`);
      const notes = source.notes(id);
      if (notes.namedAt && shape.isData && fn.isInstruction(item) && !fn.hasName(item))
        fn.setName(item, source.name(notes));
    }
    this.define(id, item, shape);
  }

  #readResult(opcode: Spv): Item | undefined {
    switch (opcode) {
      case Spv.Load: {
        const item = this.item(0);
        if (item instanceof Pointer) return load(this, this.#accessed(0, 4));
        return item instanceof Handle ? item : this.source.invalid('expected a pointer to data');
      }
      case Spv.AccessChain:
      case Spv.InBoundsAccessChain:
        return readAccessChain(this);
      case Spv.Variable:
        return readVariable(this);
      case Spv.CopyObject:
      case Spv.Expect:
        return this.item(0);
      case Spv.ArrayLength:
        return readArrayLength(this);
      case Spv.SampledImage:
        return new Handle(this.handle(0).image, this.handle(1).sampler);
      case Spv.Image:
        return new Handle(this.handle(0).image, undefined);
      case Spv.Phi:
        return this.#readPhi();
      case Spv.FunctionCall:
        return this.#readCall();
      case Spv.ExtInst:
      case Spv.ExtInstWithForwardRefs:
        return this.#readExtended();
      default: {
        if (isImageRead(opcode)) return readImage(this, opcode);
        if (opcode >= Spv.AtomicLoad && opcode <= Spv.AtomicXor) return readAtomic(this, opcode);
        if (opcode >= Spv.GroupElect && opcode <= Spv.GroupQuadSwap) return readGroup(this, opcode);
        const value = opcode < Spv.Glsl || opcode > Spv.NClamp ? readOperation(this, opcode) : NONE;
        return value === NONE ? this.source.inexpressible(opcodeName(opcode)) : value;
      }
    }
  }

  #readExtended(): Value | undefined {
    const set = this.source.instructionSet(this.word(0));
    if (set !== 'GLSL.std.450') {
      const isRemark = set.startsWith('NonSemantic.') || set.endsWith('DebugInfo.100');
      return isRemark ? undefined : this.source.inexpressible(`the instruction set ${JSON.stringify(set)}`);
    }
    const number = this.word(1);
    this.first = 5;
    return readGlsl(this, number);
  }

  #readPhi(): Value {
    const { type } = this.result;
    if (!type.constructible)
      this.source.inexpressible('a choice between pointers, images or samplers', USE_IN_EACH_BRANCH);
    const last = this.fn.last(this.block);
    if (this.block === this.fn.entry || (last !== NONE && this.fn.op(last) !== Op.Phi))
      this.source.invalid('an OpPhi is not at the start of a block that has predecessors');
    const phi = this.emit(Op.Phi, type, []);
    this.#phis.push({ phi, at: this.at });
    return phi;
  }

  #fillPhi(phi: Value, at: number): void {
    const { source, fn } = this;
    source.at = at;
    const incoming = new Map<number, number>();
    for (let i = 3; i < source.length(at); i += 2) incoming.set(source.word(at, i + 1), source.word(at, i));
    const args = fn.predecessors(fn.blockOf(phi)).map((from) => {
      // The operand is used at the end of its predecessor.
      this.appendTo(from);
      return this.valueNamed(
        incoming.get(this.#exits[from]) ?? source.invalid('an OpPhi lacks a predecessor'),
      );
    });
    fn.setArgs(phi, args);
  }

  #setMarks(block: Block, at: number): void {
    const { source, fn } = this;
    const reached = (index: number): Block => this.#blocks.get(source.word(at, index)) ?? NONE;
    if (source.opcode(at) === Spv.LoopMerge) {
      const control = source.word(at, 3);
      const unroll =
        control & LoopControl.DontUnroll ? 1 : control & LoopControl.Unroll ? Number.POSITIVE_INFINITY : 0;
      fn.setLoop(block, { merge: reached(1), continuing: reached(2), unroll });
    } else if (fn.op(fn.last(block)) !== Op.Jump) fn.setMerge(block, reached(1));
  }

  /**
   * WGSL refuses a call whose pointers alias each other or a global that the callee uses, and has types for
   * handles and atomics that SPIR-V does not. So only distinct function variables are passed; the callee is
   * read anew for each choice of the rest.
   */
  #readCall(): Value {
    const args: Value[] = [];
    const bindings: Binding[] = [];
    const roots = new Map<Value, number>();
    for (let i = 1; i < this.operandCount; i++) {
      const item = this.item(i);
      if (item instanceof Pointer) bindings.push(this.#bindPointer(item, args, roots));
      else if (item instanceof ResourceArray) bindings.push(item.variable);
      else bindings.push(item instanceof Handle ? item : args.push(this.value(i)) - 1);
    }
    const callee = this.graph.instantiate(this.word(0), bindings);
    const inst = this.call(callee.fn, args);
    this.instance.calls.push({ inst, callee });
    return inst;
  }

  #bindPointer(pointer: Pointer, args: Value[], roots: Map<Value, number>): Binding {
    const { value, variable, shape } = pointer;
    if (variable && shape === variable.shape) return variable;
    let root = pointer;
    while (root.parent) root = root.parent;
    const position = roots.get(root.value) ?? args.push(value) - 1;
    if (variable || value === NONE || shape !== pointee(pointer) || args[position] !== value)
      this.source.inexpressible(
        'a pointer to a part of a variable as an argument',
        'pass a copy, or inline the function',
      );
    roots.set(root.value, position);
    return position;
  }
}

import { AnalysisCache, findExcess, functionsReachedFrom, uniformityViolations } from '@lanewise/analysis';
import {
  CompileError,
  type Diagnostic,
  type Global,
  type IrFunction,
  type IrModule,
  type MemberDeclaration,
  type Severity,
  type Span,
  type StructType,
  structType,
} from '@lanewise/ir';
import { CallPolicy, takesValues } from './canonical/calls.js';
import { FINISH, makeTestsPlain, tidy } from './clean-up.js';
import type { Context } from './context.js';
import { Formulas, type Mode } from './formulas.js';
import { deriveFunction } from './functions.js';
import { type BackwardKernel, deriveKernel, type GradientBinding } from './kernel/kernel.js';
import { declaredMembers, fillPlaceholder, isPlaceholder } from './placeholder.js';
import { Refusal, RequestError, refuse } from './refusal.js';
import { bufferRoles, functionNamed, parameterRoles, type Request } from './request.js';
import { describeForm, floatParams, isDerivativeOf, listMembers, SUFFIXES } from './signatures.js';

export interface Derived {
  /** The derivative, which is now part of the module. */
  readonly fn: IrFunction;
  /** For a kernel, its new buffers. */
  readonly gradients: readonly GradientBinding[];
  readonly diagnostics: Diagnostic[];
}

/**
 * Adds the derivatives of functions and compute entry points to a module of structured functions, in order.
 * Throws `RequestError` if a request does not fit the module, and `CompileError` for code that cannot be
 * differentiated. The module is then of no further use.
 */
export function addDerivatives(module: IrModule, requests: readonly Request[]): Derived[] {
  const pending = new Set(requests.map(derivativeName));
  return requests.map((request) => {
    const differentiation = new Differentiation(module, pending);
    try {
      const derived = differentiation.run(request);
      pending.delete(derived.fn.name);
      return derived;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      differentiation.report('error', 'not-differentiable', error.span, error.message, error.remedy);
      throw new CompileError(differentiation.diagnostics);
    }
  });
}

const derivativeName = ({ name, function: of, mode = 'reverse' }: Request): string =>
  name ?? of + SUFFIXES[mode];

class Differentiation implements Context {
  readonly formulas = new Formulas();
  readonly diagnostics: Diagnostic[] = [];
  readonly #names: Set<string>;
  readonly #authored = new Map<string, IrFunction>();
  readonly #placeholders = new Map<string, IrFunction>();
  /** By mode, the derivative of each callee that has been asked about: `undefined` if the author gave none. */
  readonly #derivatives = {
    forward: new Map<IrFunction, IrFunction | undefined>(),
    reverse: new Map<IrFunction, IrFunction | undefined>(),
  };

  /** `pending` names the derivatives that are still to be made. A function of such a name is only a placeholder. */
  constructor(
    readonly module: IrModule,
    pending: ReadonlySet<string>,
  ) {
    const { functions, globals, overrides, declared } = module;
    const all = [
      ...functions,
      ...globals,
      ...overrides,
      ...declared.structs,
      ...declared.aliases,
      ...declared.constants,
    ];
    this.#names = new Set(all.map(({ name }) => name));
    for (const fn of functions)
      (pending.has(fn.name) && isPlaceholder(fn) ? this.#placeholders : this.#authored).set(fn.name, fn);
  }

  run(request: Request): Derived {
    const { module, diagnostics } = this;
    const source = functionNamed(module.functions, request.function);
    const name = derivativeName(request);
    const placeholder = source.entryPoint ? undefined : this.#placeholders.get(name);
    if (this.#names.has(name) && !placeholder)
      throw new RequestError(`the shader already declares '${name}': give the derivative another name`);
    this.#names.add(name);
    for (const fn of functionsReachedFrom([source])) {
      if (this.#placeholders.get(fn.name) === fn)
        throw new RequestError(`'${source.name}' calls '${fn.name}', so that derivative must be made first`);
    }
    makeTestsPlain(module, source);
    const wasWithinLimits = findExcess(module) === undefined;
    const { fn, gradients } = this.#derive(source, name, request, placeholder);
    // Nothing calls a derivative that had no placeholder, so it is there for other code.
    fn.isRoot = placeholder ? placeholder.isRoot : !fn.entryPoint;
    if (placeholder) fillPlaceholder(new AnalysisCache(module), placeholder, fn);
    const violation = uniformityViolations(module).find(({ severity }) => severity === 'error');
    if (violation)
      refuse(
        violation.fn,
        violation.inst,
        "by WGSL's rules, the derivative of this is not in uniform control flow",
        'move it out of the loop or branch',
      );
    const excess = wasWithinLimits ? findExcess(module) : undefined;
    if (excess)
      this.report(
        'warning',
        'beyond-limits',
        source.span,
        excess.message,
        'use smaller arrays, or a device that allows more',
      );
    return { fn, gradients, diagnostics };
  }

  #derive(
    source: IrFunction,
    name: string,
    request: Request,
    placeholder: IrFunction | undefined,
  ): BackwardKernel {
    const analyses = new AnalysisCache(this.module);
    if (source.entryPoint)
      return deriveKernel(this, { source, name, ...bufferRoles(source, request, analyses) });
    const { mode = 'reverse' } = request;
    const declared =
      placeholder && mode === 'reverse'
        ? declaredMembers(placeholder).map((member) => member.name)
        : undefined;
    const roles = parameterRoles(source, { ...request, inputs: request.inputs ?? declared }, analyses);
    return { fn: deriveFunction(this, { source, name, isHelper: false, ...roles }, mode), gradients: [] };
  }

  report(severity: Severity, code: string, span: Span | undefined, message: string, remedy: string): void {
    this.diagnostics.push({
      severity,
      code,
      message,
      ...this.module.sources.locate(span?.start ?? 0, span?.end),
      notes: [{ message: remedy }],
    });
  }

  callPolicy(root: IrFunction, mode: Mode, inputs: readonly Global[]): CallPolicy {
    return new CallPolicy(
      root,
      new AnalysisCache(this.module),
      inputs,
      (callee) => this.#known(callee, mode) !== undefined,
    );
  }

  derivativeOf(source: IrFunction, mode: Mode): IrFunction {
    let derivative = this.#known(source, mode);
    if (!derivative) {
      const name = this.freshName(source.name + SUFFIXES[mode]);
      derivative = deriveFunction(
        this,
        { source, name, inputs: floatParams(source), outputs: [], isHelper: true },
        mode,
      );
      this.#derivatives[mode].set(source, derivative);
    }
    return derivative;
  }

  #known(fn: IrFunction, mode: Mode): IrFunction | undefined {
    const derivatives = this.#derivatives[mode];
    if (derivatives.has(fn)) return derivatives.get(fn);
    const candidate = this.#authored.get(fn.name + SUFFIXES[mode]);
    const fits = candidate !== undefined && takesValues(fn) && isDerivativeOf(candidate, fn, mode);
    if (candidate && !fits) {
      const remedy = takesValues(fn)
        ? describeForm(fn, mode)
        : 'a function that takes a pointer cannot have one';
      this.report(
        'warning',
        'unused-derivative',
        candidate.span,
        `'${candidate.name}' is not used as the derivative of '${fn.name}'`,
        remedy,
      );
    }
    derivatives.set(fn, fits ? candidate : undefined);
    return derivatives.get(fn);
  }

  freshName(wanted: string): string {
    let name = wanted;
    for (let suffix = 2; this.#names.has(name); suffix++) name = `${wanted}_${suffix}`;
    this.#names.add(name);
    return name;
  }

  resultType(name: string, members: readonly MemberDeclaration[]): StructType {
    const placeholder = this.#placeholders.get(name);
    if (placeholder && listMembers(declaredMembers(placeholder)) !== listMembers(members))
      throw new RequestError(`'${name}' must be declared to return a struct of { ${listMembers(members)} }`);
    if (placeholder) return placeholder.returnType as StructType;
    const type = structType(this.freshName(`${name}_result`), members);
    this.module.declared.structs.push(type);
    return type;
  }

  addFunction(fn: IrFunction): IrFunction {
    tidy(this.module, fn, FINISH);
    this.module.functions.push(fn);
    return fn;
  }
}

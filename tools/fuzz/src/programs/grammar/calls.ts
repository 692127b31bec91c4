import { type Part, separated, text } from './fragment.js';
import { canWrite, pathTo, use } from './places.js';
import { type Routine, rootOf, type Scope, type Variable } from './scope.js';
import { contains, type Type } from './types.js';

/** About the most statements that one function may run, its callees included. */
const MOST_COST = 600;

/** Whether a pointer can be taken to an `inner` within `outer`: never to a vector's component. */
export function pointable(outer: Type, inner: Type): boolean {
  if (outer.name === inner.name) return true;
  return outer.kind !== 'vector' && outer.parts.some((part) => pointable(part, inner));
}

/** Like `pathTo`, to a part that a pointer can be taken to. */
export function pointablePath(scope: Scope, outer: Type, inner: Type): Part {
  if (outer.name === inner.name) return '';
  const index = scope.random.pick(
    [...outer.parts.keys()].filter((place) => pointable(outer.parts[place], inner)),
  );
  const next = outer.parts[index];
  const step = outer.memberNames ? `.${outer.memberNames[index]}` : pathTo(scope, outer, next);
  return [step, pointablePath(scope, next, inner)];
}

function pointerArgument(
  scope: Scope,
  callee: Routine,
  parameter: Variable,
  uniform: boolean,
  taken: Set<Variable>,
): Part | undefined {
  const candidates = scope.variables.filter(
    (variable) =>
      variable.space === parameter.space &&
      canWrite(scope, variable) &&
      Boolean(variable.uniform) === uniform &&
      !taken.has(rootOf(variable)) &&
      !callee.touches.has(rootOf(variable)) &&
      contains(variable.type, parameter.type) &&
      (scope.features.widePointers
        ? pointable(variable.type, parameter.type)
        : variable.type.name === parameter.type.name && variable.root === undefined),
  );
  if (candidates.length === 0) return undefined;
  const variable = scope.random.pickRecent(candidates);
  taken.add(rootOf(variable));
  return text`&${use(scope, variable)}${pointablePath(scope, variable.type, parameter.type)}`;
}

/** A call that keeps WGSL's rules on uniformity and aliasing, and the program's own on races and run time. */
export function call(scope: Scope, callee: Routine): Part | undefined {
  const { rules, routine } = scope;
  const cost = rules.repeats * callee.cost;
  if (rules.pure || scope.hides(callee.name) || routine.cost + cost > MOST_COST) return undefined;
  if (callee.converges && !(rules.uniformFlow && routine.mayConverge)) return undefined;
  if (rules.uniform && !callee.uniformResult) return undefined;
  if (rules.frozen.some((variable) => callee.touches.has(variable))) return undefined;

  // A callee that needs nothing uniform may get uniform arguments here and varying ones there.
  const keepsUniform = callee.converges || rules.uniform || scope.pickUniform();
  const taken = new Set<Variable>();
  const args: Part[] = [];
  for (const parameter of callee.parameters) {
    const uniform = keepsUniform && parameter.uniform === true;
    const inner = scope.with({ uniform });
    const argument = parameter.space
      ? pointerArgument(inner, callee, parameter, uniform, taken)
      : inner.operand(parameter.type);
    if (argument === undefined) return undefined;
    args.push(argument);
  }
  routine.cost += cost;
  routine.converges ||= callee.converges;
  for (const variable of callee.touches) routine.touches.add(variable);
  return text`${callee.name}(${separated(args)})`;
}

/** A value from a call, perhaps a part or a conversion of its result. */
export function callForValue(scope: Scope, type: Type): Part | undefined {
  const fits = (result: Type): boolean =>
    contains(result, type) || (result.kind === 'scalar' && type.kind === 'scalar' && type.scalar !== 'f32');
  const callees = scope.shared.routines.filter(({ result }) => result !== undefined && fits(result));
  if (callees.length === 0) return undefined;
  const callee = scope.random.pickRecent(callees);
  const made = call(scope, callee);
  if (made === undefined || callee.result === undefined) return undefined;
  return contains(callee.result, type)
    ? [made, pathTo(scope, callee.result, type)]
    : text`${type.name}(${made})`;
}

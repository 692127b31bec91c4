import { Flag, UniformityRule, VOID } from '@lanewise/ir';
import type { Semantics } from '../check/semantics.js';
import type { Report } from '../report.js';
import type { FunctionDeclaration } from '../syntax/ast.js';
import { Explainer } from './explain.js';
import { ENTRY, Graph, GraphTables, type Node, VARYING } from './graph.js';
import { buildGraph } from './statement-flow.js';
import { Dependence, type Outcome, type ParameterSummary, type Scope, type Summary } from './summary.js';

// WGSL's uniformity analysis (section 15.2 of the specification), with the departures that Dawn makes.

const SUBGROUP_RULES = 1 << UniformityRule.Subgroup;
const WORKGROUP_RULES = (1 << UniformityRule.Barrier) | (1 << UniformityRule.Derivative);
const FILTERS_BY_SEVERITY = [Flag.None, Flag.FilterWarning, Flag.FilterInfo];

/** The module must have passed every other check. */
export function checkUniformity(report: Report, s: Semantics): void {
  analyzeScope(report, s, 'workgroup', WORKGROUP_RULES);
  analyzeScope(report, s, 'subgroup', SUBGROUP_RULES);
}

function analyzeScope(report: Report, s: Semantics, scope: Scope, rules: number): void {
  const { functions } = s;
  if (!functions.some((fn) => fn.uniformityRules & rules)) return;
  // Only the functions with a requirement matter, and those whose results they can see.
  const needed = new Set(functions.filter((fn) => fn.uniformityRules & rules));
  for (const fn of needed) {
    for (const call of fn.calls) if (yieldsSomething(s.calleeOf(call))) needed.add(s.calleeOf(call));
  }
  const summaries = new Map<FunctionDeclaration, Summary>();
  const tables = new GraphTables();
  const explainer = new Explainer(s, report, scope);
  for (const fn of functions) {
    if (!needed.has(fn)) continue;
    const summary = buildGraph(s, new Graph(tables), fn, scope, summaries);
    resolveRequirements(summary, explainer);
    if (fn.callers.length > 0) resolveOutcomes(summary);
    summaries.set(fn, summary);
  }
}

const yieldsSomething = (fn: FunctionDeclaration): boolean =>
  fn.type !== VOID || fn.parameters.some(({ type }) => type.kind === 'pointer');

function dependenceOn({ graph }: Summary, { value, contents }: ParameterSummary): Dependence {
  if (contents !== undefined && graph.reached(contents)) return Dependence.Contents;
  return graph.reached(value) ? Dependence.Value : Dependence.None;
}

/** Reports what the function itself breaks, and passes on to callers what depends on them, at its worst severity. */
function resolveRequirements(summary: Summary, explainer: Explainer): void {
  const { graph, requirements } = summary;
  if (requirements.length === 0) return;
  graph.startSearch();
  for (const filter of FILTERS_BY_SEVERITY) {
    for (const requirement of requirements) if (requirement.filter === filter) graph.reach(requirement.node);
    if (graph.reached(ENTRY)) summary.callSite ??= { filter, node: ENTRY, summary };
    for (const parameter of summary.parameters) {
      const dependence = dependenceOn(summary, parameter);
      if (dependence === Dependence.None) continue;
      const node = dependence === Dependence.Value ? parameter.value : (parameter.contents as Node);
      parameter.need ??= { filter, node, summary };
    }
  }
  if (graph.reached(VARYING)) explainer.reportAll(summary);
}

function resolveOutcomes(summary: Summary): void {
  const { graph, parameters } = summary;
  const outcomeOf = (node: Node): Outcome => {
    graph.startSearch();
    graph.reach(node);
    return {
      varies: graph.reached(VARYING),
      parameters: parameters.map((parameter) => dependenceOn(summary, parameter)),
    };
  };
  if (summary.fn.type !== VOID) summary.result = outcomeOf(summary.resultNode);
  for (const parameter of parameters)
    if (parameter.returned !== undefined) parameter.outcome = outcomeOf(parameter.returned);
}

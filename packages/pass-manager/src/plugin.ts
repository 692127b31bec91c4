import type { Level, Pass } from './pass.js';

/** A pass, and where it goes in a level's pipeline. With no place given, it goes at the end. */
export interface Placement {
  readonly pass: Pass;
  /** The levels that run it. The default is all of them. */
  readonly levels?: readonly Level[];
  /** Ahead of the first run of the pass of this name. If the level has none, or with 'all', at the start. */
  readonly before?: string;
  /** Behind the last run of the pass of this name. If the level has none, or with 'all', at the end. */
  readonly after?: string;
}

/** Passes to add to the compiler. They bring their own options, analyses and diagnostics. */
export interface Plugin {
  readonly name: string;
  readonly passes: readonly (Pass | Placement)[];
}

export const definePlugin = (plugin: Plugin): Plugin => plugin;

/** A plugin is not shaped as one, or does not fit the pipeline. */
export class PluginError extends Error {
  override readonly name = 'PluginError';
}

/** The placements of some plugins, in order. Plugins come from users' JavaScript, so their shape is checked. */
export function placementsOf(plugins: readonly Plugin[], builtins: readonly Pass[]): Placement[] {
  const owners = new Map<string, Pass>(builtins.map((pass) => [pass.name, pass]));
  const placements = plugins.flatMap((plugin) => {
    if (typeof plugin?.name !== 'string' || !Array.isArray(plugin.passes)) {
      const hint = typeof plugin === 'function' ? '; this is a function, so call it first' : '';
      throw new PluginError(`a plugin must be an object with a name and a list of passes${hint}`);
    }
    return plugin.passes.map((entry: Pass | Placement) => {
      const placement = checked(
        plugin,
        typeof entry === 'object' && entry && 'pass' in entry ? entry : { pass: entry },
      );
      const { pass } = placement;
      // The same pass may be placed again, also with other options.
      if (bodyOf(owners.get(pass.name) ?? pass) !== bodyOf(pass)) {
        throw new PluginError(
          `plugin '${plugin.name}' has a pass named '${pass.name}', but that name is taken`,
        );
      }
      owners.set(pass.name, pass);
      return placement;
    });
  });
  for (const { pass, before, after } of placements) {
    const anchor = before ?? after ?? 'all';
    if (anchor === 'all' || owners.has(anchor)) continue;
    throw new PluginError(`pass '${pass.name}' is placed next to '${anchor}', but no pass has that name`);
  }
  return placements;
}

const bodyOf = (pass: Pass): unknown => ('run' in pass ? pass.run : pass.runModule);

function checked(plugin: Plugin, placement: Placement): Placement {
  const { pass, before, after } = placement;
  if (typeof pass?.name !== 'string' || typeof bodyOf(pass) !== 'function') {
    throw new PluginError(
      `each pass of plugin '${plugin.name}' needs a name, and a run or runModule function`,
    );
  }
  if (before !== undefined && after !== undefined) {
    throw new PluginError(
      `pass '${pass.name}' of plugin '${plugin.name}' may have 'before' or 'after', but not both`,
    );
  }
  return placement;
}

/** `pipeline` with the placements for `level` in it. Passes that ask for one place keep their order. */
export function applyPlacements(
  pipeline: readonly Pass[],
  placements: readonly Placement[],
  level: Level,
): Pass[] {
  const steps: Placement[] = pipeline.map((pass) => ({ pass }));
  const placed = new Set(placements);
  for (const placement of placements) {
    const { levels, before, after } = placement;
    if (levels && !levels.includes(level)) continue;
    const isAnchor = ({ pass }: Placement): boolean => pass.name === (before ?? after);
    const anchor = before === undefined ? steps.findLastIndex(isAnchor) : steps.findIndex(isAnchor);
    let at = before !== undefined ? Math.max(0, anchor) : anchor < 0 ? steps.length : anchor + 1;
    if (before === undefined || anchor < 0) {
      while (placed.has(steps[at]) && steps[at].before === before && steps[at].after === after) at++;
    }
    steps.splice(at, 0, placement);
  }
  return steps.map(({ pass }) => pass);
}

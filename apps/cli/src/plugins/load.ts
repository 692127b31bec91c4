import { builtinPasses } from '@lanewise/compiler';
import {
  configure,
  type Pass,
  type Placement,
  type Plugin,
  PluginError,
  placementsOf,
} from '@lanewise/pass-manager';
import { isRecord } from '@lanewise/project';
import type { Config, PluginEntry } from '../config.js';
import { UsageError } from '../exit.js';
import { importDefault, loadError } from './import.js';

/** `name` or `name={"key": 1}`. */
function parseFlag(text: string): PluginEntry {
  const cut = text.indexOf('=');
  if (cut < 0) return text;
  const name = text.slice(0, cut);
  let options: unknown;
  try {
    options = JSON.parse(text.slice(cut + 1));
  } catch {
    // Refused below, with the form that is wanted.
  }
  if (isRecord(options)) return [name, options];
  throw new UsageError(`a plugin's options are a JSON object, as in --plugin '${name}={"key": 1}'`);
}

/** Refuses plugins that are ill formed or do not fit together, once rather than for each shader. */
function checkPlugins(plugins: readonly Plugin[]): void {
  try {
    placementsOf(plugins, builtinPasses);
  } catch (error) {
    throw error instanceof PluginError ? new UsageError(error.message) : error;
  }
}

const passOf = (entry: Pass | Placement): Pass => ('pass' in entry ? entry.pass : entry);

/** Gives each option to the passes that have a default for it. */
function withOptions(plugin: Plugin, options: object): Plugin {
  const keysOf = (entry: Pass | Placement): string[] => Object.keys(passOf(entry).options ?? {});
  const known = [...new Set(plugin.passes.flatMap(keysOf))];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new UsageError(
      `plugin '${plugin.name}' has no option '${unknown}'; it has ${known.join(', ') || 'none'}`,
    );
  }
  const passes = plugin.passes.map((entry) => {
    const own = Object.entries(options).filter(([key]) => keysOf(entry).includes(key));
    const pass = configure(passOf(entry), Object.fromEntries(own));
    return 'pass' in entry ? { ...entry, pass } : pass;
  });
  return { ...plugin, passes };
}

/** A module's default export is a plugin, or a function that makes one from its options. */
async function loadPlugin(entry: PluginEntry, folder: string): Promise<Plugin> {
  if (typeof entry !== 'string' && !Array.isArray(entry)) return entry as Plugin;
  const [name, options = {}]: [string, object?] = typeof entry === 'string' ? [entry] : [entry[0], entry[1]];
  const label = `the plugin ${name}`;
  const exported = await importDefault(name, folder, label);
  let plugin: Plugin;
  try {
    plugin = typeof exported === 'function' ? await exported(options) : exported;
  } catch (error) {
    throw loadError(label, error);
  }
  if (
    !Array.isArray(plugin?.passes) ||
    !plugin.passes.every((item) => item instanceof Object && passOf(item))
  ) {
    throw new UsageError(`${label} must give an object with a name and a list of passes`);
  }
  return typeof exported === 'function' ? plugin : withOptions(plugin, options);
}

/** The config's plugins, then the flags'. One that a flag names again takes the place of the config's. */
export async function loadPlugins(
  config: Config,
  folder: string,
  flags: readonly string[],
): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const entry of config.plugins ?? []) plugins.push(await loadPlugin(entry, folder));
  const configured = plugins.map((plugin) => plugin?.name);
  for (const flag of flags) {
    const plugin = await loadPlugin(parseFlag(flag), '.');
    const place = configured.indexOf(plugin.name);
    plugins[place < 0 ? plugins.length : place] = plugin;
  }
  checkPlugins(plugins);
  return plugins;
}

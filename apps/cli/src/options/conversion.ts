import type { BindingPlace } from '@lanewise/compiler';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseList, parseWhole } from './parsers.js';

function parseBinding(
  text: string,
  earlier: Record<string, BindingPlace> = {},
): Record<string, BindingPlace> {
  const [, key, group, binding] = /^([^=]+)=(\d+)\.(\d+)$/.exec(text) ?? [];
  if (!key) throw new InvalidArgumentError('Write name=GROUP.BINDING, such as albedo_sampler=0.7.');
  return { ...earlier, [key]: { group: Number(group), binding: Number(binding) } };
}

function parseImageFormat(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.lastIndexOf('=');
  return { ...earlier, [at < 0 ? '*' : text.slice(0, at)]: text.slice(at + 1) };
}

/** The options of `opt` for whole pipelines, and for the resources of SPIR-V. */
export function addConversionOptions(command: Command): void {
  command
    .optionsGroup('Pipelines and SPIR-V:')
    .addOption(
      new Option('--pipeline', 'the inputs are the vertex and fragment stages of one pipeline').conflicts([
        'watch',
        'jobs',
        'expect',
      ]),
    )
    .addOption(
      new Option('--entry-points <names>', 'the entry points of that pipeline, if there are others')
        .argParser(parseList)
        .implies({ pipeline: true }),
    )
    .option('--bind <name=group.binding>', 'put a resource of SPIR-V here; repeatable', parseBinding)
    .option(
      '--sampler-offset <n>',
      'how far above its texture a split sampler goes (default: 500)',
      parseWhole(1),
    )
    .addOption(
      new Option('--push-constants <as>', 'what push constants become (default: by their size)').choices([
        'auto',
        'immediate',
        'uniform',
      ]),
    )
    .addOption(
      new Option('--draw-offsets <as>', 'what BaseVertex and BaseInstance become (default: uniform)').choices(
        ['uniform', 'zero'],
      ),
    )
    .option('--allow-contraction', "write SPIR-V's precise arithmetic as WGSL, where a driver may fuse it")
    .option(
      '--image-format <[name=]format>',
      'the format of storage images that declare none; repeatable',
      parseImageFormat,
    );
}

/** Decorations that a variable may state once for all its members, or gain at no cost to the host. */
const MEMORY = /^(?:NonWritable|NonReadable|Coherent|Volatile|Restrict|RelaxedPrecision)$/;

/** A `spirv-dis` listing, in words. */
export interface SpirvListing {
  /** The opcode and operands behind each id. */
  readonly definitions: Map<string, string[]>;
  /** By id, or by id and member, as `%block 0`. */
  readonly decorations: Map<string, string[]>;
  /** The other instructions. */
  readonly statements: string[][];
}

export function parseListing(listing: string): SpirvListing {
  const definitions = new Map<string, string[]>();
  const decorations = new Map<string, string[]>();
  const statements: string[][] = [];
  for (const line of listing.split('\n')) {
    const words = line.replace(/ ; .*/, '').trim().split(/\s+/);
    if (words[1] === '=') definitions.set(words[0], words.slice(2));
    else if (words[0] === 'OpDecorate' || words[0] === 'OpMemberDecorate') {
      const target = words.splice(1, words[0] === 'OpDecorate' ? 1 : 2).join(' ');
      if (!MEMORY.test(words[1]))
        decorations.set(target, [...(decorations.get(target) ?? []), words.slice(1).join(' ')]);
    } else statements.push(words);
  }
  return { definitions, decorations, statements };
}

/**
 * What a Vulkan pipeline depends on in a `spirv-dis` listing, as sorted lines with no ids: the version,
 * capabilities, extensions, entry points, stage variables with their whole types, descriptors, and the offsets of
 * push constants.
 */
export function spirvInterface(listing: string): string[] {
  const { definitions, decorations, statements } = parseListing(listing);
  const notes = (target: string): string => `[${(decorations.get(target) ?? []).sort().join(', ')}]`;
  const spell = (id: string, isShallow: boolean): string => {
    const [opcode, ...operands] = definitions.get(id) ?? [id];
    if (opcode === 'OpConstant') return operands[1];
    if (opcode !== 'OpTypeStruct') return `${opcode}(${operands.map((each) => spell(each, isShallow))})`;
    const members = operands.map((member, i) => spell(member, isShallow) + notes(`${id} ${i}`));
    return `struct${notes(id)}${isShallow ? '' : `{${members}}`}`;
  };
  const lines = [/; Version: .*/.exec(listing)?.[0] ?? ''];
  for (const [opcode, first, ...rest] of statements) {
    if (opcode === 'OpCapability' || opcode === 'OpExtension') lines.push(`${opcode} ${first}`);
    if (opcode === 'OpEntryPoint') lines.push(`${opcode} ${first} ${rest[1]}`);
    if (opcode === 'OpExecutionMode' && rest[0] !== 'LocalSize') lines.push(`${opcode} ${rest.join(' ')}`);
  }
  for (const [id, [opcode, pointer, storage]] of definitions) {
    if (opcode !== 'OpVariable' || ['Function', 'Private', 'Workgroup'].includes(storage)) continue;
    const type = definitions.get(pointer)?.[2] ?? '';
    lines.push(`${storage} ${notes(id)} ${spell(type, storage !== 'Input' && storage !== 'Output')}`);
    if (storage !== 'PushConstant') continue;
    for (const i of definitions.get(type)?.slice(1).keys() ?? [])
      lines.push(`push constant at ${/Offset (\d+)/.exec(notes(`${type} ${i}`))?.[1]}`);
  }
  return lines.sort();
}

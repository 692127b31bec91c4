import { type MemberDeclaration, structType } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { quote, recover } from '../report.js';
import {
  type AttributeName,
  type Member,
  type Name,
  plainSpan,
  type StructDeclaration,
} from '../syntax/ast.js';
import { allowOnly, findAttribute, integerAttribute, isPowerOfTwo } from './attributes.js';
import type { Context } from './context.js';
import { checkType } from './expressions.js';
import { checkStructLocations, IO_ATTRIBUTES, readIo } from './stage-io.js';
import { hasFixedFootprint, isHostShareable, isOverrideSized, isPlain, nestingDepth } from './type-facts.js';

const MEMBER_ATTRIBUTES: readonly AttributeName[] = [...IO_ATTRIBUTES, 'align', 'size', 'blend_src'];

export function checkStruct(c: Context, struct: StructDeclaration): void {
  const { members } = struct;
  const name = struct.name.text;
  if (members.length === 0)
    c.report.fail('invalid-type', struct, `the struct ${quote(name)} needs at least one member`);
  if (members.length > LIMITS.structMembers)
    c.report.fail(
      'limit-exceeded',
      struct,
      `a struct has at most ${LIMITS.structMembers} members, but ${quote(name)} has ${members.length}`,
    );

  const seen = new Map<Name, Member>();
  const declared: MemberDeclaration[] = [];
  for (const member of members) {
    try {
      const first = seen.get(member.name);
      if (first)
        c.report.fail('redeclaration', member, `${quote(member.name.text)} is already a member`, {
          at: first,
          message: 'it is first declared here',
        });
      seen.set(member.name, member);
      declared.push(checkMember(c, member, member === members[members.length - 1]));
    } catch (thrown) {
      recover(thrown);
    }
  }
  if (declared.length < members.length) c.report.abandon();

  const type = structType(struct.linkedName, declared, false, plainSpan(struct));
  if (type.size > LIMITS.typeBytes)
    c.report.fail(
      'limit-exceeded',
      struct,
      `${quote(name)} takes ${type.size} bytes, but a type must fit in 4 GiB`,
    );
  if (nestingDepth(c, type) > LIMITS.typeDepth)
    c.report.fail('limit-exceeded', struct, `${quote(name)} nests more than ${LIMITS.typeDepth} levels deep`);
  struct.type = type;
  struct.resolved = true;
  c.structs.set(type, struct);
  if (type.constructible || isHostShareable(c, type)) checkAlignments(c, members, declared);
  if (declared.some(({ io }) => io)) checkStructLocations(c, struct);
}

function checkMember(c: Context, member: Member, isLast: boolean): MemberDeclaration {
  const { attributes } = member;
  const type = checkType(c, member.type);
  if (!isPlain(type)) c.report.fail('invalid-type', member, `a struct cannot hold ${quote(type.name)}`);
  if (isOverrideSized(type))
    c.report.fail('invalid-type', member.type, 'a struct cannot hold an array that an override sizes');
  const isFixed = hasFixedFootprint(c, type);
  if (!isFixed && type.kind === 'struct')
    c.report.fail(
      'invalid-type',
      member,
      `a struct cannot hold ${quote(type.name)}, which ends in a runtime-sized array`,
    );
  if (!isFixed && !isLast)
    c.report.fail('invalid-type', member, 'a runtime-sized array must be the last member of its struct');

  allowOnly(c, attributes, MEMBER_ATTRIBUTES, "a struct's member");
  const explicitAlign = integerAttribute(c, attributes, 'align', 1);
  if (explicitAlign !== undefined && !isPowerOfTwo(explicitAlign))
    c.report.fail(
      'invalid-attribute',
      findAttribute(attributes, 'align') ?? member,
      `'@align' must be a power of two, but is ${explicitAlign}`,
    );
  const explicitSize = integerAttribute(c, attributes, 'size', type.size);
  if (explicitSize !== undefined && !isFixed)
    c.report.fail(
      'invalid-attribute',
      findAttribute(attributes, 'size') ?? member,
      "'@size' does not apply to a runtime-sized array",
    );
  return {
    name: member.name.text,
    type,
    explicitAlign,
    explicitSize,
    span: plainSpan(member),
    io: readIo(c, attributes, type, member),
  };
}

function checkAlignments(
  c: Context,
  members: readonly Member[],
  declared: readonly MemberDeclaration[],
): void {
  for (let i = 0; i < members.length; i++) {
    const { explicitAlign, type } = declared[i];
    if (explicitAlign === undefined || explicitAlign >= type.align) continue;
    const message = `${quote(type.name)} needs an alignment of at least ${type.align}, but '@align' is ${explicitAlign}`;
    c.report.error('invalid-attribute', findAttribute(members[i].attributes, 'align') ?? members[i], message);
  }
}

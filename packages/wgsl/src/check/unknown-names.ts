import { type Note, quote } from '../report.js';
import { didYouMean } from '../suggest.js';
import { DeclarationKind, type Expr, kindName, type Span } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { localsInScope } from '../syntax/locals.js';
import { findWord, Meaning, wordsThatMean } from '../syntax/vocabulary.js';
import type { Context } from './context.js';

const MEANING_NAMES: Partial<Record<Meaning, string>> = {
  [Meaning.Builtin]: 'a builtin function',
  [Meaning.AddressSpace]: 'an address space',
  [Meaning.Access]: 'an access mode',
  [Meaning.TexelFormat]: 'a texel format',
};

/** Names from other shading languages, with what WGSL calls the same thing. */
const FOREIGN_NAMES = new Map(
  (
    'float:f32 int:i32 uint:u32 half:f16 float2:vec2f float3:vec3f float4:vec4f ivec2:vec2i ivec3:vec3i ' +
    'ivec4:vec4i uvec2:vec2u uvec3:vec3u uvec4:vec4u mat2:mat2x2f mat3:mat3x3f mat4:mat4x4f float4x4:mat4x4f ' +
    'lerp:mix frac:fract rsqrt:inverseSqrt dFdx:dpdx dFdy:dpdy ddx:dpdx ddy:dpdy texture:textureSample ' +
    'texture2D:textureSample texelFetch:textureLoad barrier:workgroupBarrier mod:%'
  )
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** Reports that an expression is not `wanted`. `meanings` are the predeclared names that would have served. */
export function wrongCategory(c: Context, expr: Expr, wanted: string, meanings: Meaning[]): never {
  const text = c.report.quote(expr);
  if (c.kindOf(expr) !== ExprKind.Identifier)
    c.report.fail('wrong-kind', expr, `expected ${wanted}, but ${text} is a value`);
  const declaration = c.declarationOf(expr);
  const name = c.nameOf(expr);
  if (declaration) {
    const note = { at: declaration, message: `${quote(name.text)} is declared here` };
    const kind = kindName(declaration);
    const article = /^[aeiou]/.test(kind) ? 'an' : 'a';
    c.report.fail('wrong-kind', expr, `expected ${wanted}, but ${text} is ${article} ${kind}`, note);
  }
  const { meaning } = name.word;
  if (meaning > Meaning.Reserved)
    c.report.fail(
      'wrong-kind',
      expr,
      `expected ${wanted}, but ${text} is ${MEANING_NAMES[meaning] ?? 'a type'}`,
    );
  if (name.isDoubtful || c.tree.mayLackNames) c.report.abandon();
  c.report.abandonIfReported(name, expr);
  if (c.unknownNames++ < c.tree.namelessCount) c.report.abandon();
  const at = c.syntax.nameSpanOf(expr);
  const leftOut = c.tree.modules
    .map((module) => module.leftOut.get(name.text))
    .find((each) => each?.name === name);
  if (leftOut)
    c.report.fail('unknown-name', expr, `a false condition leaves ${quote(name.text)} out`, {
      at: leftOut,
      message: 'it is declared here',
    });
  const foreign = FOREIGN_NAMES.get(name.text);
  const hint = foreign ? foreignHint(foreign, at) : didYouMean(name.text, namesLike(c, at, meanings), at);
  c.report.fail(
    'unknown-name',
    expr,
    `expected ${wanted}, but nothing named ${quote(name.text)} is declared here`,
    hint,
  );
}

function foreignHint(name: string, at: Span): Note {
  const message = `WGSL calls this ${quote(name)}`;
  return findWord(name).meaning === Meaning.Type ? { message, replace: at, by: name } : message;
}

function* namesLike(c: Context, at: Span, meanings: Meaning[]): Iterable<string> {
  const wantsValue = meanings.length === 0;
  if (wantsValue && c.fn) for (const { name } of localsInScope(c.fn, at.start)) yield name.text;
  for (const { kind, name } of c.program.declarations) {
    if (kind <= DeclarationKind.Override) {
      if (wantsValue) yield name.text;
    } else if (meanings.includes(kind === DeclarationKind.Function ? Meaning.Builtin : Meaning.Type)) {
      yield name.text;
    }
  }
  yield* wordsThatMean(...meanings);
}

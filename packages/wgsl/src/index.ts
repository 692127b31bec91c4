export { Category, Phase, type Reference, type Semantics } from './check/semantics.js';
export { CODES, type Code, isUniformityCode } from './codes.js';
export { countTokens } from './count-tokens.js';
export { LIMITS } from './limits.js';
export { findModule } from './link/browse.js';
export { folderOf, joinPath } from './link/paths.js';
export { type Defines, mayNeedProject, type ProjectSource } from './link/project.js';
export { lowerModule } from './lower/module.js';
export type { StatementHook } from './lower/statements.js';
export * from './read.js';
export {
  type Attribute,
  type Declaration,
  DeclarationKind,
  type Expr,
  type FunctionDeclaration,
  kindName,
  type Member,
  type Name,
  type Statement,
  StatementKind,
  type StructDeclaration,
  type Variable,
} from './syntax/ast.js';
export { type Expressions, ExprKind } from './syntax/expressions.js';
export { type Lexicon, lexicon } from './syntax/lexicon.js';
export { allLocals, localsInScope } from './syntax/locals.js';
export type { Import, Item, Leaf, ModuleSyntax, Program, SyntaxTree, TokenText } from './syntax/tree.js';
export { wordKind } from './syntax/vocabulary.js';

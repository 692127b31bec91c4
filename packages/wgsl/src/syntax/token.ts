/** The kinds of token. The parser tests ranges of these, so the order within each group matters. */
export const enum Token {
  End,
  /** Text that is no token. */
  Invalid,
  Identifier,
  Literal,

  Alias,
  Break,
  Case,
  Const,
  ConstAssert,
  Continue,
  Continuing,
  Default,
  Diagnostic,
  Discard,
  Else,
  Enable,
  Fn,
  For,
  If,
  Let,
  Loop,
  Override,
  Requires,
  Return,
  Struct,
  Switch,
  Var,
  While,
  Underscore,

  // Separators and closing brackets
  Arrow,
  Colon,
  /** Only WESL has this. */
  ColonColon,
  Comma,
  Period,
  Semicolon,
  ParenClose,
  BracketClose,
  BraceClose,
  TemplateClose,

  At,
  ParenOpen,
  BracketOpen,
  BraceOpen,
  TemplateOpen,
  Bang,
  Tilde,
  PlusPlus,
  Assign,

  // Compound assignments, in the order of their operators below
  StarAssign,
  SlashAssign,
  PercentAssign,
  PlusAssign,
  MinusAssign,
  AndAssign,
  OrAssign,
  XorAssign,
  ShiftLeftAssign,
  ShiftRightAssign,

  // Binary operators
  Star,
  Slash,
  Percent,
  Plus,
  Minus,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Equal,
  NotEqual,
  AndAnd,
  OrOr,
  /** A decrement, or two minus signs. */
  MinusMinus,
}

/** What to add to an operator's token to get its compound assignment. */
export const TO_ASSIGNMENT = Token.StarAssign - Token.Star;

/** The keywords, in the order of their tokens from `Token.Alias`. */
export const KEYWORDS =
  'alias break case const const_assert continue continuing default diagnostic discard else enable fn for ' +
  'if let loop override requires return struct switch var while _';

/** Words that WGSL keeps for the future. They cannot be declared. */
export const RESERVED_WORDS =
  'NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become cast ' +
  'catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept ' +
  'const_cast consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do ' +
  'dynamic_cast enum explicit export extends extern external fallthrough filter final finally friend from ' +
  'fxgroup get goto groupshared highp impl implements import inline instanceof interface layout lowp macro ' +
  'macro_rules match mediump meta mod module move mut mutable namespace new nil noexcept noinline ' +
  'nointerpolation non_coherent noncoherent noperspective null nullptr of operator package packoffset ' +
  'partition pass patch pixelfragment precise precision premerge priv protected pub public readonly ref ' +
  'regardless register reinterpret_cast require resource restrict self set shared sizeof smooth snorm static ' +
  'static_assert static_cast std subroutine super target template this thread_local throw trait try type ' +
  'typedef typeid typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl ' +
  'where with writeonly yield';

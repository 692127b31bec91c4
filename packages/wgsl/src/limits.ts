/** How large a shader may be. The first eight are this package's own; the rest are Dawn's. */
export const LIMITS = {
  /** UTF-16 code units of source text. */
  sourceLength: 16 * 1024 * 1024,
  /** Tokens other than separators and closing brackets. Each costs about one node of the tree. */
  tokens: 4_000_000,
  /** Functions and variables visited in following calls, summed over entry points and pointer arguments. */
  callGraphSteps: 5_000_000,
  /** Scalars in one constant. */
  constantSize: 1 << 22,
  /** Scalars that zero values and conversions of constant arrays make, over a whole module. */
  constantWork: 1 << 24,
  /** Files that include each other, and macros that expand to each other. */
  includeDepth: 200,
  /** Characters that the macros of one module expand to. */
  macroText: 1 << 20,
  /** Diagnostics in one report. */
  diagnostics: 100,
  /** Open braces, brackets, parentheses, template lists and unary operators. */
  syntaxDepth: 128,
  statementDepth: 127,
  expressionDepth: 512,
  typeDepth: 255,
  typeBytes: 0xffffffff,
  /** Elements of an array outside the storage address space. */
  arrayCount: 65535,
  structMembers: 16383,
  switchCases: 16383,
  parameters: 255,
  overrides: 65536,
} as const;

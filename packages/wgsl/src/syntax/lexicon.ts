import { lazy } from '@lanewise/tables';
import { ATTRIBUTE_NAMES, ATTRIBUTE_WORDS } from './parse-attribute.js';
import { KEYWORDS } from './token.js';
import { EXTENSIONS, LANGUAGE_FEATURES, Meaning, TYPE_MEANINGS, wordsThatMean } from './vocabulary.js';

/** The words of WGSL, by where they may stand. */
export interface Lexicon {
  readonly keywords: readonly string[];
  readonly types: readonly string[];
  readonly builtins: readonly string[];
  /** Address spaces, access modes and texel formats. */
  readonly enumerants: readonly string[];
  readonly attributes: readonly string[];
  /** For an attribute that takes fixed words, the choices for each argument. */
  readonly attributeWords: ReadonlyMap<string, readonly (readonly string[])[]>;
  readonly extensions: readonly string[];
  readonly languageFeatures: readonly string[];
}

export const lexicon: () => Lexicon = lazy(() => ({
  keywords: [...KEYWORDS.split(' ').filter((word) => word !== '_'), 'true', 'false'],
  types: wordsThatMean(...TYPE_MEANINGS),
  builtins: wordsThatMean(Meaning.Builtin),
  enumerants: wordsThatMean(Meaning.AddressSpace, Meaning.Access, Meaning.TexelFormat),
  attributes: ATTRIBUTE_NAMES,
  attributeWords: new Map(Object.entries(ATTRIBUTE_WORDS)),
  extensions: EXTENSIONS,
  languageFeatures: LANGUAGE_FEATURES,
}));

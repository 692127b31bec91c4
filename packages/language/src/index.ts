export type { Host, Literal, Script } from './host.js';
export { findInsights, type InsightRequest, type Insights } from './insights.js';
export { RenameError } from './rename.js';
export type * from './results.js';
export { LanguageService } from './service.js';

export { checkScript, type ScriptCheckOptions, type ScriptVerdict } from './check.js';
export { type EmbeddedShader, findShaders, MODULE_MARK, type ScriptContents } from './find.js';

export { type Bindings, type BindingsOptions, generateBindings } from './generate.js';
export { isGenerated, toJavaScript } from './module-text.js';

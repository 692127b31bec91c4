export * from './config.js';
export { ProjectError } from './files.js';
export { Project, type ProjectOptions, type Read, type SourceRequest } from './project.js';
export * from './settings.js';

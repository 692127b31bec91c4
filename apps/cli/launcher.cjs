#!/usr/bin/env node
// Starts the bundle from V8's code cache, since parsing and compiling it would take longer than most runs.
// Another version of Node rejects the cache and compiles the text. CommonJS starts sooner than an ES module.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

function load(name, cachedData) {
  const filename = `${__dirname}/${name}.js`;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const bundle = {};
  const meta = {
    get url() {
      return require('node:url').pathToFileURL(__filename).href;
    },
  };
  script.runInThisContext()(bundle, require, (specifier) => import(specifier), meta);
  return { script, main: bundle.exports.main };
}

const args = process.argv.slice(2);
const start = (name) => load(name, readFileSync(`${__dirname}/${name}.cache`)).main(args);
// Loading the shortcut in vain would cost a tenth of a run, so calls that it surely declines pass it by.
const mayBeShort = /^(opt|check)$/.test(args[0]) && !args.some((arg) => /^--(?!minify$)|\.spv$/.test(arg));

if (require.main !== module) module.exports = { load };
else if (!(mayBeShort && start('shortcut'))) start('program');

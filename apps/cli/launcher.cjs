#!/usr/bin/env node
// Starts the bundle from V8's code cache, since parsing and compiling it would take longer than most runs.
// Another version of Node rejects the cache and compiles the text. CommonJS starts sooner than an ES module.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

function load(cachedData) {
  const filename = `${__dirname}/program.js`;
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

if (require.main === module) load(readFileSync(`${__dirname}/program.cache`)).main(process.argv.slice(2));
else module.exports = { load };

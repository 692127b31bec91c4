import { compile } from '@lanewise/compiler';
import { openDevice, readApps } from '@lanewise/oracles';
import { select } from '../cases.js';
import { flagsOf } from '../configurations.js';
import { draw, type Image, imageDifference, isInformative } from '../drawing/draw.js';
import { readEntries } from '../drawing/interface.js';
import { messageOf } from '../failures.js';
import type { Suite } from './suite.js';

/** Draws with engines' vertex and fragment shaders before and after. Only the outputs pass through Lanewise. */
export const pixels: Suite = async (run) => {
  const { board, configurations = [{ level: 2 }] } = run;
  const device = await openDevice('lavapipe');
  const shaders = readApps(run.corpus).filter(({ source }) => /@(?:vertex|fragment)\b/.test(source));
  for (const { name, source } of select(shaders, run)) {
    for (const entry of readEntries(source).filter(({ stage }) => stage !== 'compute')) {
      const subject = { name: `${name}:${entry.name}`, flags: 'before', input: source };
      let before: Image;
      try {
        before = await draw(device, entry, source);
      } catch (error) {
        board.record('pixels', subject, { Draws: messageOf(error) });
        continue;
      }
      board.record('pixels', subject, { Draws: undefined });
      board.tally('pixels before', 'Image has detail', isInformative(before));
      for (const options of configurations) {
        let output: string | undefined;
        let fault: string | undefined;
        try {
          output = compile(source, options).code;
          fault = imageDifference(before, await draw(device, entry, output));
        } catch (error) {
          fault = messageOf(error);
        }
        board.record('pixels', { ...subject, flags: flagsOf(options), output }, { 'Same pixels': fault });
      }
    }
  }
};

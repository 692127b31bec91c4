import { check } from '@lanewise/compiler';
import { bevyShaders } from '@lanewise/conformance';
import { printTable, type Section, totalAndMedian } from '../section.js';
import { raceOnEach } from '../timing.js';

export const linking: Section = {
  summary: "linking and checking Bevy's WESL, against npm's wesl only linking it",
  async run(settings) {
    if (settings.bevy === undefined) {
      console.log('Linking was not measured: name a checkout of bevyengine/bevy with --bevy.\n');
      return;
    }
    const valid = bevyShaders(settings.bevy).filter(({ source }) => check(source).ok);
    const linked = await Promise.allSettled(valid.map(({ linkByPeer }) => linkByPeer()));
    const shaders = valid.filter((_, i) => linked[i].status === 'fulfilled');
    const [ours, theirs] = await raceOnEach(settings, shaders, [
      ({ source }) => check(source),
      ({ linkByPeer }) => linkByPeer(),
    ]);
    printTable(
      `Linking ${shaders.length} of Bevy's shaders`,
      ['Shaders', 'Link and check, ms', 'wesl, link only, ms', 'Speed-up'],
      totalAndMedian(ours, theirs),
    );
  },
};

import { check } from '@lanewise/compiler';
import { bevyShaders } from '@lanewise/conformance';
import { ms, printTable, type Section, times } from '../section.js';
import { median, race, sum } from '../timing.js';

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
    const rows: { ours: number; theirs: number }[] = [];
    const all = {
      ours: () => shaders.map(({ source }) => check(source)),
      theirs: () => Promise.all(shaders.map(({ linkByPeer }) => linkByPeer())),
    };
    await race({ ...settings, rounds: 1 }, all, 1);
    for (const { source, linkByPeer } of shaders)
      rows.push(await race(settings, { ours: () => check(source), theirs: linkByPeer }, 0));
    const row = (name: string, of: (values: number[]) => number): string[] => {
      const [ours, theirs] = [of(rows.map((each) => each.ours)), of(rows.map((each) => each.theirs))];
      return [name, ms(ours), ms(theirs), times(theirs / ours)];
    };
    printTable(
      `Linking ${shaders.length} of Bevy's shaders`,
      ['Shaders', 'Link and check, ms', 'wesl, link only, ms', 'Speed-up'],
      [row('All', sum), row('The median', median)],
    );
  },
};

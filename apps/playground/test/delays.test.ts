import { expect, test, vi } from 'vitest';
import { viewDelay } from '../src/views/delays.js';
import { analyst } from '../src/worker/channel.js';

test('a view waits for a pause only while its analysis is slow', async () => {
  let [now, cost] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      postMessage() {
        now += cost;
        this.dispatchEvent(new MessageEvent('message', { data: { value: [] } }));
      }
    },
  );
  const delays = [viewDelay('entryPoints')];
  for (cost of [2000, 200]) {
    await analyst.call('entryPoints', ['']);
    delays.push(viewDelay('entryPoints'));
  }
  expect(delays).toEqual([0, 300, 0]);
});

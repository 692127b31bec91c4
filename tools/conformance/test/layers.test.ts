import { compile } from '@lanewise/compiler';
import { dawnError, imageLayer, type LayerShape } from '@lanewise/oracles';
import { verify } from '@lanewise/verify';
import { expect, test } from 'vitest';

test.each<LayerShape>([
  { planes: 1, outputs: 2 },
  { planes: 1, outputs: 2, style: 'dots' },
])('a layer that is reordered and fused computes the same: %o', async (shape) => {
  const source = imageLayer(shape);
  const changed = new Set<string>();
  const onPass = (event) => void (event.changed && changed.add(event.name));
  const { code } = compile(source, { level: 3, fastMath: true, onPass });
  expect([...changed]).toEqual(expect.arrayContaining(['reorder-sums', 'fuse-products']));
  expect(await dawnError(code)).toBeUndefined();
  expect(verify(source, code, { fastMath: true }).verdict).toBe('same');
});

export * from '@lanewise/ir';

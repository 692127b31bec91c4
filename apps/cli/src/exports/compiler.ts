export * from '@lanewise/compiler';

export * from '@lanewise/analysis';

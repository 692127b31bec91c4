export * from '@lanewise/passes';

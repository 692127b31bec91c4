export * from '@lanewise/pass-manager';

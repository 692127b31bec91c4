import { type Call, methods, type Reply } from './methods.js';

addEventListener('message', async ({ data: { method, args } }: MessageEvent<Call>) => {
  try {
    const value = await Reflect.apply(methods[method], undefined, args);
    postMessage({ value } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});

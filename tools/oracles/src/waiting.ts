const NAP_MILLISECONDS = 1;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
let waiting = 0;
let napping = false;

function nap(): void {
  napping = waiting > 0;
  if (!napping) return;
  Atomics.wait(neverSignalled, 0, 0, NAP_MILLISECONDS);
  setImmediate(nap);
}

/** Waits for a device. Dawn polls without pause and would take a core from a software driver, so this naps between polls. */
export async function withoutSpinning<T>(work: Promise<T>): Promise<T> {
  waiting++;
  if (!napping) {
    napping = true;
    setImmediate(nap);
  }
  try {
    return await work;
  } finally {
    waiting--;
  }
}

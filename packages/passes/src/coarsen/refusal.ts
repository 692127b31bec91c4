/** Thrown when an entry point cannot be coarsened. Its message completes "cannot coarsen 'main': …". */
export class Refusal extends Error {}

/** The most instructions that coarsening may leave in an entry point. */
export const MAX_INSTRUCTIONS = 100_000;
export const TOO_LARGE = 'it would grow too large';

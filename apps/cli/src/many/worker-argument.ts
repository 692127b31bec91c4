/** The first argument with which the program starts itself on another thread. No command line can hold it. */
export const WORKER_ARGUMENT = '\0worker';

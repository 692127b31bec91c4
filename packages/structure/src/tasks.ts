/** A recursive procedure that yields each of its calls instead of making it. */
export interface Task extends Generator<Task, void, void> {}

/** Runs a task on a stack of its own, so that no input can exhaust the real one. */
export function runTask(root: Task): void {
  const stack = [root];
  while (stack.length > 0) {
    const step = stack[stack.length - 1].next();
    if (step.done) stack.pop();
    else stack.push(step.value);
  }
}

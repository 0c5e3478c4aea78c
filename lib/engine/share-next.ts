/**
 * Runs `work` one at a time. Each caller gets the result of a run that begins after its call, and
 * calls made during a run share the next. Nobody has to wait for the result.
 */
export function shareNext<T>(work: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      return work();
    });
    last = Promise.allSettled([next]);
    return next;
  };
}

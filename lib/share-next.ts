const lines = new Map<string, { last: Promise<unknown>; next?: Promise<unknown> }>();

/** The result of a run that begins from now on. Calls with the same key that are made while one runs share the next. */
export function shareNext<T>(key: string, run: () => Promise<T>): Promise<T> {
  const line = lines.getOrInsert(key, { last: Promise.resolve() });
  if (!line.next) {
    line.next = line.last.then(() => {
      line.next = undefined;
      return run();
    });
    const last: Promise<unknown> = Promise.allSettled([line.next]).then(
      () => line.last === last && lines.delete(key),
    );
    line.last = last;
  }
  return line.next as Promise<T>;
}

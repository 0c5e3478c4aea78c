/** Long work that yields between its steps, so that whoever runs it can do other things there. */
export type Stepwise<Result> = Generator<void, Result> | AsyncGenerator<void, Result>;

export function isStepwise(value: unknown): value is Stepwise<unknown> {
  return typeof (value as Partial<Stepwise<unknown>> | null | undefined)?.next === "function";
}

/** Takes every step, each when `schedule` lets it. */
export async function finish<Result>(
  work: Stepwise<Result>,
  schedule: <T>(step: () => T) => T | Promise<Awaited<T>> = (step) => step(),
): Promise<Result> {
  for (;;) {
    const step = await schedule(() => work.next());
    if (step.done) return step.value;
  }
}

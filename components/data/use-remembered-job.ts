import { useEffect } from "react";
import { useJob, type JobHandle } from "./use-job.ts";

/** Like `useJob`, but coming back to the page picks up the job last started under `key`, running or ended. */
export function useRememberedJob<Input, Result>(
  key: string,
  begin: (input: Input) => Promise<{ jobId: string }>,
): JobHandle<Input, Result> {
  const job = useJob<{ input: Input } | { jobId: string }, Result>(async (order) => {
    const started = "input" in order ? await begin(order.input) : order;
    sessionStorage.setItem(key, started.jobId);
    return started;
  });
  const { start } = job;
  useEffect(() => {
    const jobId = sessionStorage.getItem(key);
    if (jobId) start({ jobId });
  }, [key, start]);
  return { ...job, start: (input) => start({ input }) };
}

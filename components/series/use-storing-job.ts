import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useJob, type JobHandle } from "#components/data/use-job.ts";

/** A job that stores as it goes, so the lists change however it ends. `stopped` is the request that ended early. */
export function useStoringJob<Request, Result>(
  begin: (request: Request) => Promise<{ jobId: string }>,
): JobHandle<Request, Result> & { stopped: Request | undefined } {
  const [sent, setSent] = useState<Request>();
  const job = useJob<Request, Result>(begin);
  const queries = useQueryClient();
  useEffect(() => {
    if (sent && !job.running) void queries.invalidateQueries();
  }, [sent, job.running, queries]);
  const start = (request: Request): void => {
    setSent(request);
    job.start(request);
  };
  return { ...job, start, stopped: job.running || job.result ? undefined : sent };
}

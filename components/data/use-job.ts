import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { call, urlOf } from "#lib/api/client.ts";
import { cancelJob, getJob, jobFile } from "#lib/api/endpoints/jobs.ts";
import type { Job } from "#lib/schemas/job.ts";

const POLL_MS = 150;

export interface JobHandle<Input, Result> {
  start: (input: Input) => void;
  cancel: () => void;
  running: boolean;
  progress: number;
  /** Undefined until it is done, and after a cancel. */
  result: Result | undefined;
  error: Error | null;
}

/** Starts a job with `begin`, and follows it to its end. */
export function useJob<Input, Result>(
  begin: (input: Input) => Promise<{ jobId: string }>,
  onDone?: (result: Result, jobId: string) => void,
): JobHandle<Input, Result> {
  const [latest, setLatest] = useState<Job>();
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: async (input: Input) => {
      setLatest(undefined);
      const { jobId } = await begin(input);
      const job = (await follow(jobId, setLatest)) as Job<Result>;
      if (job.state === "failed") throw new Error(job.error?.message);
      if (job.result !== null) onDone?.(job.result, jobId);
      return job.result;
    },
  });
  return {
    start: mutate,
    cancel: () => void (latest && call(cancelJob, { id: latest.id })),
    running: isPending,
    progress: latest?.progress ?? 0,
    result: data ?? undefined,
    error,
  };
}

export function downloadFileOf(jobId: string): void {
  location.assign(urlOf(jobFile, { id: jobId }));
}

export async function follow(id: string, onChange: (job: Job) => void): Promise<Job> {
  for (;;) {
    const job = await call(getJob, { id });
    onChange(job);
    if (job.state !== "running") return job;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

import { workerData } from "node:worker_threads";
import { answerCalls } from "../threads.ts";
import { jobKinds, type JobKind } from "./registry.ts";

answerCalls(async (kind, input, onProgress) => {
  const { run } = await jobKinds[kind as JobKind]();
  return run(input, { jobId: workerData as string, onProgress });
});

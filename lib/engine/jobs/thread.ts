import { constants } from "node:os";
import { workerData } from "node:worker_threads";
import { answerCalls, stepAside } from "../threads.ts";
import { jobKinds, type JobKind } from "./registry.ts";

stepAside(constants.priority.PRIORITY_LOW);

answerCalls(async (kind, input, onProgress) => {
  const { run } = await jobKinds[kind as JobKind]();
  return run(input, { jobId: workerData as string, onProgress });
});

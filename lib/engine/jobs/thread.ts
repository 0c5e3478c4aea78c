import { constants } from "node:os";
import { answerCalls, stepAside } from "../threads.ts";
import { jobKinds, type JobKind } from "./registry.ts";

stepAside(constants.priority.PRIORITY_LOW);

answerCalls(async (kind, { input, jobId }: { input: never; jobId: string }, onProgress) => {
  const { run } = await jobKinds[kind as JobKind]();
  return run(input, { jobId, onProgress });
});

import { constants } from "node:os";
import { workerData } from "node:worker_threads";
import { loadDataset } from "../load-dataset.ts";
import { answerCalls, stepAside } from "../threads.ts";
import { calls, type CallName } from "./calls.ts";
import { Workspace } from "./workspace.ts";

let workspace: Workspace | undefined;

stepAside(constants.priority.PRIORITY_BELOW_NORMAL);

answerCalls(async (name, input) => {
  workspace ??= new Workspace(await loadDataset(workerData as string));
  await workspace.catchUp();
  return calls[name as CallName](workspace, input);
});

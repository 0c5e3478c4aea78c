import { workerData } from "node:worker_threads";
import { loadDataset } from "../load-dataset.ts";
import { answerCalls } from "../threads.ts";
import { calls, type CallName } from "./calls.ts";
import { Workspace } from "./workspace.ts";

let workspace: Workspace | undefined;

answerCalls(async (name, input) => {
  workspace ??= new Workspace(await loadDataset(workerData as string));
  await workspace.catchUp();
  return calls[name as CallName](workspace, input);
});

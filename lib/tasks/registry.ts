import type { TaskName } from "#lib/schemas/project.ts";
import { event } from "./event.ts";
import { orderFlow } from "./order-flow.ts";
import { news } from "./news.ts";
import { regime } from "./regime.ts";
import { score } from "./score.ts";
import type { Task } from "./task.ts";

export const tasks: Record<TaskName, Task> = { regime, event, score, "order-flow": orderFlow, news };

import { guided } from "./guided.ts";
import { margin } from "./margin.ts";
import type { Strategy } from "./strategy.ts";

export const strategies: readonly Strategy[] = [guided, margin];

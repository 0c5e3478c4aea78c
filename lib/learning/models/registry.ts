import { blend } from "./blend.ts";
import type { Model } from "./model.ts";
import { softmax } from "./softmax.ts";

export const models: readonly Model[] = [blend, softmax];

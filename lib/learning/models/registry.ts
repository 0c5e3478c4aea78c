import { blend } from "./blend.ts";
import type { Model } from "./model.ts";

export const models: readonly Model[] = [blend];

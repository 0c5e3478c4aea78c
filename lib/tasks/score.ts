import { regime } from "./regime.ts";
import type { Task } from "./task.ts";

/** Windows are cut and tested as for regimes. Only the answer differs. */
export const score: Task = {
  ...regime,
  name: "score",
  title: "Scores",
  summary:
    "Give each window a number, such as the strength of its trend. The classes are the steps of the scale.",
  classes: [
    { name: "-2", colour: "#ef5350", definition: "A strong, steady fall.", mirror: "2" },
    { name: "-1", colour: "#e8917f", definition: "A mild or uneven fall.", mirror: "1" },
    { name: "0", colour: "#8b93a5", definition: "No trend.", mirror: "0" },
    { name: "1", colour: "#79c2a6", definition: "A mild or uneven rise.", mirror: "-1" },
    { name: "2", colour: "#26a69a", definition: "A strong, steady rise.", mirror: "-2" },
  ],
};

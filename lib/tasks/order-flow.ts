import { orderFlowFeatures } from "#lib/features/flow/order-flow.ts";
import { regime } from "./regime.ts";
import type { Task } from "./task.ts";

/** Bursts are pooled and tested as the windows of regimes are, each being a window of one. */
export const orderFlow: Task = {
  ...regime,
  name: "order-flow",
  title: "Order flow",
  summary: "Say whether a large trade or a one-sided burst looks informed.",
  reads: "trades",
  tables: ["labels", "features", "bursts"],
  featureSets: [orderFlowFeatures],
  classes: [
    {
      name: "informed",
      colour: "#e0a030",
      definition:
        "Someone who knows something is in a hurry: they pay through several levels, keep pressing one side, and the price holds or goes on.",
      mirror: "informed",
    },
    {
      name: "uninformed",
      colour: "#5b8def",
      definition:
        "Flow with no view on the price, such as a hedge, a rebalance or a stop. The book absorbs it, or the price comes back.",
      mirror: "uninformed",
    },
  ],
};

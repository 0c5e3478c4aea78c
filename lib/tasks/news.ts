import { spreadWindows } from "./frame.ts";
import type { Task } from "./task.ts";
import { onText } from "./text-learner.ts";

export const news: Task = {
  name: "news",
  title: "News",
  summary: "Say whether a headline or an article is bullish, bearish or neutral.",
  reads: "headlines",
  tables: ["labels", "candles", "texts"],
  featureSets: [],
  learning: onText,
  classes: [
    {
      name: "bullish",
      colour: "#26a69a",
      definition: "Taken alone, it reports or gives reason to expect a higher price for what it is about.",
    },
    {
      name: "bearish",
      colour: "#ef5350",
      definition: "Taken alone, it reports or gives reason to expect a lower price for what it is about.",
    },
    {
      name: "neutral",
      colour: "#5b8def",
      definition: "It points neither way, or both ways equally, or is not about a market.",
    },
  ],
  laterCandles: () => 0,
  pool: ({ train }) => spreadWindows(train),
  strata: ({ test }) => [spreadWindows(test)],
  testSpacing: () => 1,
  windowsOfRange: () => [],
};

import { activity, texture } from "./activity-groups.ts";
import { extremes, momentum, straightness } from "./path-groups.ts";
import { statisticSet } from "./statistics.ts";

export const windowStatistics = statisticSet(
  { name: "default", summary: "Trend, volatility, shape and volume of the window, free of the price level." },
  (window) => {
    const [sixteenth, eighth, quarter, half] = [16, 8, 4, 2].map((parts) => Math.ceil(window / parts));
    return [
      momentum("sixteenth", sixteenth, window),
      momentum("eighth", eighth, window),
      momentum("quarter", quarter, window),
      momentum("half", half, window),
      momentum("window", window, window),
      straightness("half", half),
      straightness("window", window),
      extremes("quarter", quarter, window),
      extremes("window", window, window),
      activity("quarter", quarter, window),
      activity("half", half, window),
      activity("window", window, window),
      texture(window),
    ];
  },
);

import { activity, texture, turbulence } from "./activity-groups.ts";
import { extremes, momentum, straightness } from "./path-groups.ts";
import { statisticSet, type StatisticGroup } from "./statistics.ts";

function emphasised(emphasis: number, groups: StatisticGroup[]): StatisticGroup[] {
  return groups.map((group) => ({ ...group, emphasis }));
}

/** A regime is judged on the window as a whole, so the model expects most of that, and least of fine detail. */
export const windowStatistics = statisticSet(
  { name: "default", summary: "Trend, volatility, shape and volume of the window, free of the price level." },
  (window) => {
    const [sixteenth, eighth, quarter, half] = [16, 8, 4, 2].map((parts) => Math.ceil(window / parts));
    return [
      ...emphasised(4, [
        momentum("window", window, window),
        straightness("window", window),
        extremes("window", window, window),
        activity("window", window, window),
        turbulence(window),
      ]),
      momentum("two_windows", 2 * window, window),
      straightness("two_windows", 2 * window),
      momentum("half", half, window),
      straightness("half", half),
      activity("half", half, window),
      momentum("quarter", quarter, window),
      extremes("quarter", quarter, window),
      activity("quarter", quarter, window),
      ...emphasised(0.3, [
        momentum("eighth", eighth, window),
        momentum("sixteenth", sixteenth, window),
        texture(window),
      ]),
    ];
  },
);

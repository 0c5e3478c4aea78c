import { straightness } from "./path-groups.ts";
import { ratio } from "./ratios.ts";
import { statisticSet, type StatisticGroup } from "./statistics.ts";

/**
 * A least-squares cubic through the closes. On Gram's orthogonal polynomials each degree is fitted on its own:
 * its coefficient is given against the volatility, and its share of the variance adds to the line's.
 */
function curve(part: string, length: number): StatisticGroup {
  return {
    directional: [`quadratic_${part}`, `cubic_${part}`],
    neutral: [`quadratic_r2_${part}`, `cubic_r2_${part}`],
    write(tape, values, at) {
      const { close, end } = tape;
      const count = end - tape.before(length);
      const sums = [0, 0, 0, 0];
      const lengths = [count, 0, 0, 0];
      let squares = 0;
      for (let i = 0; i < count; i++) {
        const level = close[end - i] - close[end];
        const first = (count - 1) / 2 - i;
        const second = first * first - (count * count - 1) / 12;
        const third = first * (first * first - (3 * count * count - 7) / 20);
        squares += level * level;
        sums[0] += level;
        sums[1] += level * first;
        sums[2] += level * second;
        sums[3] += level * third;
        lengths[1] += first * first;
        lengths[2] += second * second;
        lengths[3] += third * third;
      }
      const along = (degree: number): number =>
        count > degree ? sums[degree] / Math.sqrt(lengths[degree]) : 0;
      const spread = squares - along(0) ** 2;
      const walk = count * tape.volatility(length);
      values[at] = ratio(along(2), walk);
      values[at + 1] = ratio(along(3), walk);
      values[at + 2] = ratio(along(1) ** 2 + along(2) ** 2, spread);
      values[at + 3] = values[at + 2] + ratio(along(3) ** 2, spread);
    },
  };
}

export const fits = statisticSet(
  {
    name: "fits",
    summary: "Lines, parabolas and cubics fitted to the window, its last half and its last quarter.",
  },
  (window) =>
    Object.entries({ window: 1, half: 2, quarter: 4 }).flatMap(([part, parts]) => {
      const length = Math.ceil(window / parts);
      return [straightness(part, length), curve(part, length)];
    }),
);

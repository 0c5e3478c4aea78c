import { ratio } from "./ratios.ts";
import { baselinesOf, statisticSet } from "./statistics.ts";

const MOST_RETURNS = 16;

export const lastReturns = statisticSet(
  { name: "returns", summary: "The last sixteen returns, latest first, in units of the usual volatility." },
  (window) => {
    const count = Math.min(window, MOST_RETURNS);
    const { recent } = baselinesOf(window);
    return [
      {
        directional: Array.from({ length: count }, (_, i) => `return_${i + 1}`),
        neutral: [],
        write(tape, values, at) {
          const usual = tape.volatility(recent);
          for (let i = 0; i < Math.min(count, tape.end); i++)
            values[at + i] = ratio(tape.step[tape.end - i], usual);
        },
      },
    ];
  },
);

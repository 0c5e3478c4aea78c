export interface NumberSetting {
  summary: string;
  least: number;
  most: number;
  whole?: boolean;
  usual?: number;
}

/** The numbers that set up a simulation, with their limits and defaults, for forms and the command line. */
export const simulationNumbers = {
  window: { summary: "candles in a sample", least: 1, most: 512, whole: true, usual: 48 },
  lookahead: {
    summary: "candles that a forward return spans",
    least: 1,
    most: 10_000,
    whole: true,
    usual: 5,
  },
  threshold: { summary: "the forward return beyond which to buy or sell", least: 0, most: 10, usual: 0.005 },
  budget: { summary: "training labels to spend", least: 1, most: 50_000, whole: true, usual: 300 },
  batch: { summary: "labels between two fits", least: 1, most: 10_000, whole: true, usual: 10 },
  seeds: { summary: "how many times to repeat each run", least: 1, most: 100, whole: true, usual: 8 },
  noise: { summary: "the share of training answers replaced by another class", least: 0, most: 1, usual: 0 },
  level: { summary: "the score to reach (default: what random picks end at)", least: 0, most: 1 },
  hourlyRate: { summary: "what an hour of labelling costs", least: 0, most: 1_000_000, usual: 300 },
  secondsPerAnswer: { summary: "how long one answer takes", least: 0, most: 3600, usual: 10 },
} satisfies Record<string, NumberSetting>;

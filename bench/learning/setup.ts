import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";

export const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: "data" },
    peers: { type: "string", default: "peers" },
    python: { type: "string", default: "python3" },
    /** A folder in which the peer's curves are kept between runs. */
    cache: { type: "string" },
    /** Leaves out the truth files, or benches, whose names do not contain this. */
    only: { type: "string", default: "" },
    "no-mirror": { type: "boolean", default: false },
  },
});

export function runPython(script: string, ...options: string[]): string {
  // Settings that pin OpenBLAS to another processor would slow the peer unfairly.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return execFileSync(flags.python, [script, ...options], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function milliseconds(work: () => unknown, repeats = 5): number {
  return median(
    Array.from({ length: repeats }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

/** What `candlemark simulate` does when given only its files. */
export const usualSimulation = {
  task: "regime",
  window: 48,
  features: "default",
  strategies: ["default"],
  models: ["default"],
  budget: 300,
  batch: 10,
  seeds: 8,
  noise: 0,
  lookahead: 5,
  threshold: 0.005,
  hourlyRate: 300,
  secondsPerAnswer: 10,
} as const;

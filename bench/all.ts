// Every timing in docs/performance.md, one after another, beside the peers. It takes about half an hour.
// npm run bench -- --data DIR --peers DIR --python PATH [--only TEXT]
import { spawnSync } from "node:child_process";
import path from "node:path";
import { flags } from "./learning/setup.ts";

const python = ["--python", flags.python];
const withData = ["--data", flags.data, ...python];

const benches = [
  ["start-up.ts"],
  ["labelling.ts"],
  ["import.ts", ...python],
  ["learning/speed.ts", "--peers", flags.peers, ...withData],
  ["models.ts", ...withData],
  ["explorer.ts"],
  ["export.ts"],
  ["upkeep/new-candle.ts"],
  ["order-flow.ts"],
  ["news.ts", ...withData],
  ["news-labelling.ts"],
  ["load.ts"],
];

for (const [file, ...options] of benches.filter(([name]) => name.includes(flags.only))) {
  console.log(`\n${file}`);
  const { status } = spawnSync(process.execPath, [path.join(import.meta.dirname, file), ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}

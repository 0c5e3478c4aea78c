// How often the drift alarm sounds on a stationary market, and on one with a change planted in its last 15%.
// node bench/upkeep/drift.ts
import { windowStatistics } from "#lib/features/window-statistics.ts";
import { driftOf } from "#lib/tasks/drift.ts";
import { stationaryMarket } from "#lib/testing/markets.ts";

const SEEDS = 100;
const changes = {
  "no change": { scale: 1, momentum: 0 },
  "volatility doubles": { scale: 2, momentum: 0 },
  "returns autocorrelate at 0.3": { scale: 1, momentum: 0.3 },
};

function alarmsIn(count: number, change: { scale: number; momentum: number }): number {
  return Array.from({ length: SEEDS }, (_, seed) => seed).filter((seed) => {
    const market = stationaryMarket(count, seed, { from: 0.85 * count, ...change });
    const drift = driftOf(market, windowStatistics, 48, { first: 0, last: 0.7 * count });
    return drift?.blocks.some(({ alarm }) => alarm);
  }).length;
}

const rows = Object.entries(changes).map(([name, change]) => [
  name,
  Object.fromEntries([5000, 30_000].map((count) => [`${count} candles`, alarmsIn(count, change)])),
]);
console.log(`Alarms in ${SEEDS} markets`);
console.table(Object.fromEntries(rows));

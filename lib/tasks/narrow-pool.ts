import { seededRandom } from "#lib/learning/random.ts";
import { endsOf } from "#lib/market/source.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { costOfAll } from "./ballots.ts";
import type { Dataset } from "./dataset.ts";
import { fadeBetween } from "./recency.ts";
import type { Windows } from "./windows.ts";

/** The period that the queue keeps to for now. */
export function campaignOf(dataset: Dataset): Span | undefined {
  const { campaign } = dataset.project.settings;
  return campaign && costOfAll(dataset.ballots) < campaign.untilAnswers ? campaign : undefined;
}

/** The windows that the queue may ask about: those of a campaign, or ever fewer old ones, or all. */
export function narrowPool(
  { sources, project }: Dataset,
  pool: Windows,
  campaign: Span | undefined,
): Windows {
  const { window, cut, seed, settings } = project;
  if (!campaign && settings.halfLifeDays === 0) return pool;
  const rows = Int32Array.from(pool.last.keys()).filter((row) => {
    const time = endsOf(sources[pool.market[row]])[pool.last[row]];
    if (campaign) return campaign.start <= time && time <= campaign.end;
    // Whole stretches go, since dropping single windows would leave their near copies.
    const draw = seededRandom(seed, pool.market[row], Math.floor(pool.last[row] / window))();
    return draw < fadeBetween(time, cut, settings.halfLifeDays);
  });
  if (rows.length === 0) return pool;
  return {
    market: Uint16Array.from(rows, (row) => pool.market[row]),
    last: rows.map((row) => pool.last[row]),
  };
}

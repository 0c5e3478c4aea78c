import { messageOf } from "#lib/errors.ts";
import { topUpRequest } from "#lib/ingest/exchanges/registry.ts";
import { closeTime } from "#lib/market/interval.ts";
import { MINUTE, SECOND, type EpochMs } from "#lib/market/time.ts";
import { repeat } from "#lib/repeat.ts";
import type { Series } from "#lib/schemas/series.ts";
import { listSeries, updateSeries } from "#lib/store/series.ts";
import { fetchSeries } from "./imports.ts";

const TICK = 2 * SECOND;

/** Longer than Bybit's ten-minute ban, which asking again would prolong. */
const PAUSE_AFTER_FAILURE = 11 * MINUTE;

/** Polls the exchanges of followed series for as long as the process lives. A poll also fills any gap from downtime. */
export function startFollowing(isThisOnesTurn = (): boolean => true): void {
  const pausedUntil = new Map<string, EpochMs>();
  const tick = async (): Promise<void> => {
    for (const series of await listSeries()) {
      if (!isThisOnesTurn()) return;
      const { id, following, lastTime, interval } = series;
      if (!following) pausedUntil.delete(id);
      const nextClose = closeTime(closeTime(lastTime, interval), interval);
      if (!following || Date.now() < Math.max(nextClose, pausedUntil.get(id) ?? 0)) continue;
      const followError = await poll(series);
      await updateSeries(id, { followError });
      pausedUntil.set(
        id,
        Date.now() + (followError ? PAUSE_AFTER_FAILURE : Math.min(MINUTE, Math.max(TICK, interval / 20))),
      );
    }
  };
  repeat("following", TICK, tick);
}

async function poll(series: Series): Promise<string | null> {
  try {
    const request = topUpRequest(series, series.lastTime);
    if (request) await fetchSeries(request, undefined, {});
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

import { UserError } from "#lib/errors.ts";
import { sliceCandles, toRows } from "#lib/market/candles.ts";
import { countUpTo, toIso } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { ProjectRow } from "#lib/store/projects.ts";
import type { SampleDetails } from "#lib/store/samples.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { getSeries } from "#lib/store/series.ts";
import { USUAL_OVER, usualVolatility } from "#lib/tasks/event.ts";
import { tasks } from "#lib/tasks/registry.ts";

const MOST_LATER = 512;

/** What is proposed inside a sample whose span the analyst may move. */
export interface Focus extends Span {
  /** One candle's usual change in price, before the move. */
  volatility: number;
}

export async function focusOf(
  { task, window }: ProjectRow,
  sample: SampleDetails,
): Promise<Focus | undefined> {
  const { proposeRange } = tasks[task];
  if (!proposeRange || sample.role === "free") return undefined;
  const candles = await readCandlesUpTo(
    sample.seriesId,
    sample.knownAt - 1,
    USUAL_OVER + window + MOST_LATER,
  );
  const detected = countUpTo(candles.time, sample.end) - 1;
  const opening = Math.max(0, detected - window + 1);
  const shown = toRows(sliceCandles(candles, opening));
  const { first, last } = proposeRange(shown, window);
  const market = { ...(await getSeries(sample.seriesId)), candles };
  return {
    start: shown[first].time,
    end: shown[last].time,
    volatility: usualVolatility(market, opening + first),
  };
}

/** The span that an answer is about: the one that the analyst gave, or else the proposed one, or else the sample. */
export async function spanOfAnswer(
  project: ProjectRow,
  sample: SampleDetails,
  given: Span | undefined,
): Promise<Span> {
  if (!given) {
    const { start, end } = (await focusOf(project, sample)) ?? sample;
    return { start, end };
  }
  if (!tasks[project.task].proposeRange) throw new UserError("invalid", "Only an event's span can be moved.");
  if (given.end < given.start) throw new UserError("invalid", "The span ends before it starts.");
  for (const time of [given.start, given.end]) {
    const [open] = (await readCandlesUpTo(sample.seriesId, Math.min(time, sample.knownAt - 1), 1)).time;
    if (open !== time)
      throw new UserError("invalid", `No candle shown with this sample opens at ${toIso(time)}.`);
  }
  return given;
}

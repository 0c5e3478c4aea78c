import { sliceCandles, toRows, type Candle } from "#lib/market/candles.ts";
import { countUpTo } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { spreadWindows } from "#lib/tasks/frame.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import { valueOn } from "#lib/tasks/scale.ts";
import { packWindows, windowAt, type Window } from "#lib/tasks/windows.ts";
import { bestModel } from "./overview.ts";
import type { Workspace } from "./workspace.ts";

const MOST_SCANNED = 500;
const MOST_UNSURE = 4;
const SURE_ABOVE = 0.6;

export interface InboxWindow extends Span {
  /** The window, after as much context again. */
  candles: Candle[];
  /** By class. Null until there is a model. */
  probabilities: number[] | null;
  /** In a score project. */
  value: number | null;
}

export interface SeriesInbox {
  seriesId: string;
  /** Candles since the analyst last looked. */
  arrived: number;
  latest: InboxWindow;
  /** Among the windows that end on those candles. */
  unsure: InboxWindow[];
}

export function inbox(workspace: Workspace): SeriesInbox[] {
  const { project, markets, steps } = workspace.dataset;
  const model = bestModel(workspace);
  const describe = (window: Window): InboxWindow => {
    const shares = model ? [...guessesOf(model, packWindows([window]))[0].probabilities] : null;
    const from = Math.max(0, window.last + 1 - 2 * project.window);
    return {
      ...workspace.dataset.spanOf(window),
      candles: toRows(sliceCandles(markets[window.market].candles, from, window.last + 1)),
      probabilities: shares,
      value: shares && steps ? valueOn(steps, shares) : null,
    };
  };
  return project.series.map(({ id, seenUntil }, market) => {
    const { time } = markets[market].candles;
    const fresh = { first: countUpTo(time, seenUntil), last: time.length - 1 };
    const windows = spreadWindows(
      markets.map((_, other) => (other === market ? fresh : { first: 0, last: -1 })),
      MOST_SCANNED,
    );
    // A score is shared between two steps, which says nothing of how sure the model is.
    const doubtful = (model && !steps ? guessesOf(model, windows) : [])
      .map(({ confidence }, row) => ({ confidence, ...windowAt(windows, row) }))
      .filter(({ confidence }) => confidence < SURE_ABOVE)
      .toSorted((a, b) => a.confidence - b.confidence);
    const unsure: Window[] = [];
    for (const window of doubtful) {
      if (
        unsure.length < MOST_UNSURE &&
        unsure.every(({ last }) => Math.abs(last - window.last) >= project.window)
      )
        unsure.push(window);
    }
    return {
      seriesId: id,
      arrived: time.length - fresh.first,
      latest: describe({ market, last: fresh.last }),
      unsure: unsure.map(describe),
    };
  });
}

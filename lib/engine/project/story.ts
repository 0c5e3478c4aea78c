import { UserError } from "#lib/errors.ts";
import { webLink } from "#lib/market/headlines.ts";
import { realTime, type EpochMs } from "#lib/market/time.ts";
import type { Sample } from "#lib/schemas/labels.ts";
import { checkKind } from "#lib/schemas/series.ts";
import type { Stories } from "#lib/tasks/stories.ts";
import type { Workspace } from "./workspace.ts";

export interface Story {
  text: string;
  time: EpochMs | null;
  symbol: string;
  source: string;
  link: string;
  /** The link, if it leads to the web. */
  href: string | null;
}

/** The headline that a sample was made from. Its later copies would tell how much it came to matter. */
export function story({ dataset }: Workspace, sample: Sample): Story {
  const market = dataset.marketOf(sample.seriesId);
  checkKind(dataset.project.series[market], "headlines");
  const stories = dataset.sources[market] as Stories;
  const row = stories.headlineOf(sample.key!);
  if (row < 0) throw new UserError("not-found", "This sample's text is no longer in its series.");
  const { text, symbol, source, link } = stories.headlines;
  return {
    text: text[row],
    time: realTime(sample.end),
    symbol: symbol[row],
    source: source[row],
    link: link[row],
    href: webLink(link[row]),
  };
}

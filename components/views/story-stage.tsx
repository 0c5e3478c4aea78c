import { ExternalLink } from "lucide-react";
import { useImperativeHandle, useMemo, useRef, type ReactNode } from "react";
import { CandleChart } from "#components/chart/candle-chart.tsx";
import screen from "#components/labelling/labelling.module.css";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { MINUTE, toIso } from "#lib/market/time.ts";
import type { SampleStory } from "#lib/services/sample-story.ts";
import { rebase } from "./blind.ts";
import styles from "./story.module.css";
import type { StageProps } from "./view.ts";

/** A longer first paragraph is no headline, and is set as the rest is. */
const LONGEST_HEADLINE = 320;

export function StoryStage({ sample, ref }: StageProps<SampleStory>): ReactNode {
  const { blind } = useProject().settings;
  const { id, text, time, symbol, source, link, href, chart } = sample;
  const article = useRef<HTMLElement>(null);
  const scroll = (pages: number) => () => article.current?.scrollBy(0, pages * article.current.clientHeight);
  useImperativeHandle(ref, () => ({
    shortcuts: [
      { keys: ["arrowdown"], does: "Read on", run: scroll(0.8) },
      { keys: ["arrowup"], does: "Read back", run: scroll(-0.8) },
    ],
  }));
  const [first] = text.split("\n", 1);
  const headline = first.length > LONGEST_HEADLINE ? "" : first;
  const body = text.slice(headline.length).trim();
  return (
    <>
      <div className={screen.bar}>
        <h1 dir="auto">{[!blind && symbol, source].filter(Boolean).join(" · ") || "Story"}</h1>
        {time !== null && !blind && (
          <small>
            <time dateTime={toIso(time)}>{formatTime(time, MINUTE)}</time> UTC
          </small>
        )}
        {link && !blind && (
          <small className={styles.link}>
            {href ? (
              <a href={href} target="_blank" rel="noopener noreferrer" title={href}>
                {new URL(href).host} <ExternalLink aria-label="opens in a new tab" />
              </a>
            ) : (
              link
            )}
          </small>
        )}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
      <article key={id} ref={article} className={styles.text} aria-label="Text" tabIndex={0}>
        {headline && <h2 dir="auto">{headline}</h2>}
        {body && <p dir="auto">{body}</p>}
      </article>
      {chart && <ChartBefore {...chart} blind={blind} />}
    </>
  );
}

function ChartBefore({
  symbol,
  interval,
  candles,
  blind,
}: NonNullable<SampleStory["chart"]> & { blind: boolean }): ReactNode {
  const shown = useMemo(
    () => (blind ? rebase(candles, candles[candles.length - 1].close) : candles),
    [candles, blind],
  );
  return (
    <div className={styles.chart}>
      <small>
        {blind ? "Hidden market" : symbol} · {formatInterval(interval)} candles that had closed by then
      </small>
      <CandleChart label="The market before the story" candles={shown} interval={interval} undated={blind} />
    </div>
  );
}

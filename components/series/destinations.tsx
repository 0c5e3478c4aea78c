import type { ReactNode } from "react";
import { Option } from "#components/ui/field.tsx";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import type { Destination } from "#lib/engine/jobs/preview.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { describeConflict } from "#lib/ingest/series/merge.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import { contentOf } from "#lib/schemas/series.ts";
import { withoutFlags } from "./reading-summary.tsx";
import { Scroller } from "./scroller.tsx";

const LISTED = 5;
const choices = [
  ["keep", "Keep the stored candles"],
  ["replace", "Replace them with the new ones"],
] as const;

/** What an import does to stored series, and the question where the two disagree. */
export function Destinations({
  destinations,
  choice,
  onChoose,
}: {
  destinations: Destination[];
  choice: ImportSettings["conflicts"];
  onChoose: (choice: ImportSettings["conflicts"]) => void;
}): ReactNode {
  const misfit = destinations.find((destination) => destination.misfit)?.misfit;
  if (misfit) return <Notice tone="danger">{withoutFlags(misfit)}</Notice>;
  const joined = destinations.flatMap(({ target, ...rest }) =>
    target ? [{ ...rest, interval: target.interval, content: contentOf(target) }] : [],
  );
  if (joined.length === 0) return null;
  const conflicts = joined.reduce((sum, destination) => sum + destination.conflicts, 0);
  const lines = joined
    .slice(0, LISTED)
    .map(
      ({ symbol, content, added, unchanged }) =>
        `Joins ${symbol} ${content}: ${formatCount(added)} new, ${formatCount(unchanged)} already stored.`,
    );
  if (joined.length > LISTED) lines.push(`And ${joined.length - LISTED} more series.`);
  return (
    <>
      <Notice>{lines.join("\n")} Labels stay where they are.</Notice>
      {conflicts > 0 && (
        <>
          <Notice tone="warning">
            {countOf(conflicts, "candle disagrees", "candles disagree")} with those stored. Which should
            stand?
          </Notice>
          <Scroller label="Candles that disagree">
            <table>
              <thead>
                <tr>
                  <th>Candle (UTC)</th>
                  <th>Stored → new</th>
                </tr>
              </thead>
              <tbody>
                {joined.flatMap(({ symbol, interval, examples }) =>
                  examples.map((example) => (
                    <tr key={`${symbol} ${example.stored.time}`}>
                      <th scope="row">{`${symbol} ${formatTime(example.stored.time, interval)}`}</th>
                      <td>{describeConflict(example)}</td>
                    </tr>
                  )),
                )}
              </tbody>
            </table>
          </Scroller>
          <Row>
            {choices.map(([name, label]) => (
              <Option
                key={name}
                type="radio"
                name="conflicts"
                label={label}
                checked={choice === name}
                onChange={() => onChoose(name)}
              />
            ))}
          </Row>
        </>
      )}
    </>
  );
}

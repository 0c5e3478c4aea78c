import type { ReactNode } from "react";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { formatSignificant } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import type { Candle } from "#lib/market/candles.ts";
import type { Drawing, Threshold, TreeNode } from "#lib/tasks/lab/drawing.ts";
import type { ModelReport } from "#lib/tasks/lab/inspect.ts";
import styles from "./drawing.module.css";
import { Outcome } from "./outcome.tsx";

type Of<Kind> = Extract<Drawing, { kind: Kind }>;

const MOST_PATTERNS = 120;

export function DrawingCard({ report: { drawing, mirrored } }: { report: ModelReport }): ReactNode {
  const counting = mirrored ? " Each label counts twice: once as given, and once upside down." : "";
  switch (drawing?.kind) {
    case "rules":
      return (
        <Card title="Rules" intro={`The first that holds decides.${counting}`}>
          <Rules {...drawing} />
        </Card>
      );
    case "tree":
      return (
        <Card
          title="Tree"
          intro={`Read from the left: each question leads to one of two answers.${counting}`}
        >
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide tree scrolls by keyboard */}
          <ul className={styles.tree} tabIndex={0}>
            <Branch node={drawing.root} />
          </ul>
        </Card>
      );
    case "patterns":
      return (
        <Card
          title="Patterns"
          intro={`The first that the last candles match decides. Only the order of the prices counts, and those within ${formatSignificant(drawing.tolerance)} of the mean range are equal.`}
        >
          <Patterns {...drawing} />
        </Card>
      );
    case undefined:
      return null;
  }
}

function condition({ feature, value }: Threshold, above: boolean): string {
  return `${feature} ${above ? ">" : "≤"} ${formatSignificant(value)}`;
}

function Rules({ rules, otherwise }: Of<"rules">): ReactNode {
  const rows = [
    ...rules.map((rule, index) => ({
      ...rule,
      text: `${index > 0 ? "else if" : "if"} ${rule.conditions.map((one) => condition(one, one.above)).join(" and ")}`,
    })),
    { ...otherwise, text: "otherwise" },
  ];
  return (
    <table>
      <thead>
        <tr>
          <th>Rule</th>
          <th>Then</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ text, chances, support }) => (
          <tr key={text}>
            <th scope="row">{text}</th>
            <td>
              <Outcome chances={chances} support={support} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It may wrap inside the name, so that a deep tree still fits. */
function question(fork: Threshold): string {
  return `${condition(fork, true).replaceAll("_", "_\u200b").replace("> ", ">\u00a0")}?`;
}

function Branch({ node: { fork, ...tally }, answer }: { node: TreeNode; answer?: string }): ReactNode {
  return (
    <li>
      {answer && <small>{answer}</small>}
      <div data-leaf={!fork}>{fork ? question(fork) : <Outcome {...tally} />}</div>
      {fork && (
        <ul>
          <Branch answer="yes" node={fork.above} />
          <Branch answer="no" node={fork.atMost} />
        </ul>
      )}
    </li>
  );
}

function candlesOf(ranks: number[]): Candle[] {
  return Array.from({ length: ranks.length / 4 }, (_, time) => {
    const [open, high, low, close] = ranks.slice(4 * time);
    return { time, open, high, low, close, volume: 0 };
  });
}

function Patterns({ patterns, otherwise }: Of<"patterns">): ReactNode {
  return (
    <>
      <div className={styles.patterns}>
        {patterns.slice(0, MOST_PATTERNS).map(({ ranks, ...tally }) => (
          <figure key={ranks.join()}>
            <Thumbnail
              label={`Ranks of open, high, low and close: ${ranks.join(" ")}`}
              candles={candlesOf(ranks)}
            />
            <figcaption>
              <small>
                {candlesOf(ranks)
                  .map(({ open, close }) => ["down", "level", "up"][1 + Math.sign(close - open)])
                  .join(", ")}
              </small>
              <Outcome {...tally} />
            </figcaption>
          </figure>
        ))}
      </div>
      {patterns.length > MOST_PATTERNS && <p>And {patterns.length - MOST_PATTERNS} more.</p>}
      <Row>
        With no match: <Outcome {...otherwise} />
      </Row>
    </>
  );
}

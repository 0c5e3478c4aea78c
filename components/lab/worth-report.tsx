import type { ReactNode } from "react";
import { EquityPlot } from "#components/plots/equity-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatCount, formatPercent, formatSignificant, formatTime } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import { Notice, Placeholder } from "#components/ui/notice.tsx";
import type { Performance } from "#lib/tasks/lab/backtest.ts";
import type { ClassWorth } from "#lib/tasks/lab/class-worth.ts";
import type { Worth } from "#lib/tasks/lab/worth.ts";
import styles from "./lab.module.css";

export const BASIS_POINTS = 10_000;

function formatReturn(share: number | undefined, digits = 3): string {
  return share === undefined ? "–" : `${share > 0 ? "+" : ""}${formatPercent(share, digits)}`;
}

type Column<Row> = [heading: string, cell: (row: Row) => string];

const classColumns: Column<ClassWorth>[] = [
  ["Candles", ({ candles }) => formatCount(candles)],
  ["Forward return", ({ forwardReturn }) => formatReturn(forwardReturn?.value)],
  [
    "95% interval",
    ({ forwardReturn: mean }) =>
      mean?.low === undefined ? "–" : `${formatReturn(mean.low)} to ${formatReturn(mean.high)}`,
  ],
  ["Volatility a candle", ({ volatility }) => formatPercent(volatility, 3)],
  ["Duration, candles", ({ duration }) => duration?.toFixed(1) ?? "–"],
  ["Switch rate", ({ switchRate }) => formatPercent(switchRate, 1)],
];

const tradingColumns: Column<Performance>[] = [
  ["Return", ({ totalReturn }) => formatReturn(totalReturn, 1)],
  ["Deepest drawdown", ({ drawdown }) => formatPercent(drawdown, 1)],
  ["In the market", ({ exposure }) => formatPercent(exposure)],
  ["Trades", ({ trades }) => formatCount(trades)],
  ["Win rate", ({ winRate }) => formatPercent(winRate, 1)],
  ["Profit factor", ({ profitFactor }) => profitFactor?.toFixed(2) ?? "–"],
];

export function WorthReport({ result }: { result: Worth }): ReactNode {
  const { request, from, to, classes, all, unpriced, strategy, buyAndHold, equity } = result;
  const { symbol, interval } = useProject().series.find(({ id }) => id === request.seriesId)!;
  return (
    <>
      <Card
        title="By predicted class"
        intro={`${symbol}, ${formatTime(from, interval)} to ${formatTime(to, interval)} UTC. Return and volatility are over the next ${request.horizon} candles, before costs.`}
      >
        {unpriced > 0 && (
          <Notice tone="warning">
            A price at or below zero has no return. Candles left out for that: {formatCount(unpriced)}.
          </Notice>
        )}
        <FigureTable
          heading="Class"
          columns={classColumns}
          rows={[
            ...classes.map((row): [ReactNode, ClassWorth] => [<ClassName key="" of={row} />, row]),
            ["All candles", all],
          ]}
        />
      </Card>
      <Card
        title="Trading the classes"
        intro={`The whole equity on each trade, paying ${formatSignificant(request.cost * BASIS_POINTS)} basis points each way. Positions chosen after reading the table above have seen these returns, and will flatter the result.`}
      >
        {strategy.trades === 0 ? (
          <Placeholder>No trades. Set a long or short position for a class that was predicted.</Placeholder>
        ) : (
          <>
            <EquityPlot points={equity} interval={interval} />
            <FigureTable
              heading="Strategy"
              columns={tradingColumns}
              rows={[
                ["Trading the classes", strategy],
                ["Buy and hold", buyAndHold],
              ]}
            />
          </>
        )}
      </Card>
    </>
  );
}

function FigureTable<Row>({
  heading,
  columns,
  rows,
}: {
  heading: string;
  columns: Column<Row>[];
  rows: [name: ReactNode, row: Row][];
}): ReactNode {
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          <th>{heading}</th>
          {columns.map(([title]) => (
            <th key={title} className="number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, row], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            {columns.map(([title, cell]) => (
              <td key={title} className="number">
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

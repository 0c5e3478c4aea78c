import type { ReactNode } from "react";
import { CandleChart } from "#components/chart/candle-chart.tsx";
import type { Glimpse } from "#lib/ingest/glimpse.ts";
import { Scroller } from "./scroller.tsx";
import styles from "./series.module.css";

export function GlimpseView({
  label,
  glimpse: { chart, table },
  zone,
}: {
  label: string;
  glimpse: Glimpse;
  zone?: string;
}): ReactNode {
  return (
    <>
      {chart && (
        <div className={styles.chart}>
          <CandleChart label={label} {...chart} zone={zone} />
        </div>
      )}
      {table && (
        <Scroller label={`${label}, as a table`}>
          <table>
            <thead>
              <tr>
                {table.header.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (
                    <td key={column} dir="auto">
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </>
  );
}

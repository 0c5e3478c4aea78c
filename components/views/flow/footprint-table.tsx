import type { CSSProperties, ReactNode } from "react";
import { Scroller } from "#components/series/scroller.tsx";
import { formatCompact } from "#components/ui/format.ts";
import type { Footprint } from "#lib/market/footprint.ts";
import { BUY, SELL } from "#lib/market/trades.ts";
import styles from "./flow.module.css";

export function FootprintTable({
  levels,
  burstSide,
  formatPrice,
}: Pick<Footprint, "levels"> & { burstSide: number; formatPrice: (price: number) => string }): ReactNode {
  const largest = Math.max(...levels.flatMap(({ bought, sold }) => [bought, sold]));
  const cell = (side: number, volume: number, inBurst: number): ReactNode => {
    const bars = { "--all": volume / largest, "--burst": side === burstSide ? inBurst / largest : 0 };
    return (
      <td className={side === BUY ? styles.bought : styles.sold} style={bars as CSSProperties}>
        {volume > 0 && formatCompact(volume)}
      </td>
    );
  };
  return (
    <Scroller label="Footprint" className={styles.footprint}>
      <table>
        <thead>
          <tr>
            <th>Sold</th>
            <th>Price</th>
            <th>Bought</th>
          </tr>
        </thead>
        <tbody>
          {levels.map(({ price, bought, sold, inBurst }, row) => (
            <tr key={row} data-part={inBurst > 0 ? "burst" : undefined}>
              {cell(SELL, sold, inBurst)}
              <th scope="row">{formatPrice(price)}</th>
              {cell(BUY, bought, inBurst)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

import type { ReactNode } from "react";
import { Scroller } from "#components/series/scroller.tsx";
import { formatCompact } from "#components/ui/format.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { TapeRow } from "#lib/services/sample-flow.ts";
import styles from "./flow.module.css";
import { Side } from "./side.tsx";

export function TapeTable({
  tape,
  formatClock,
  formatPrice,
}: {
  tape: readonly TapeRow[];
  formatClock: (time: EpochMs) => string;
  formatPrice: (price: number) => string;
}): ReactNode {
  return (
    <Scroller label="Tape" className={styles.tape}>
      <table>
        <thead>
          <tr>
            <th>Time</th>
            <th>Side</th>
            <th>Price</th>
            <th>Size</th>
          </tr>
        </thead>
        <tbody>
          {tape.map(({ time, side, price, size, part }, row) => (
            <tr key={row} data-part={part}>
              <td>{formatClock(time)}</td>
              <td>
                <Side of={side} />
              </td>
              <td>{formatPrice(price)}</td>
              <td>{formatCompact(size)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

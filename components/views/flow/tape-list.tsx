import type { ReactNode } from "react";
import { Scroller } from "#components/series/scroller.tsx";
import { formatCompact } from "#components/ui/format.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { TapeRow } from "#lib/services/sample-flow.ts";
import styles from "./flow.module.css";
import { lookOfSide } from "./sides.ts";

/** Tabs line its columns up: a table's hundreds of cells would be styled anew at every key press. */
export function TapeList({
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
      <p>
        {"Time\t\tSide\tPrice"}
        <span>Size</span>
      </p>
      <ol>
        {tape.map(({ time, side, price, size, part }, row) => {
          const { className, mark, word } = lookOfSide(side);
          return (
            <li key={row} className={className} data-part={part}>
              {`${formatClock(time)}\t${mark} ${word}\t${formatPrice(price)}`}
              <span>{formatCompact(size)}</span>
            </li>
          );
        })}
      </ol>
    </Scroller>
  );
}

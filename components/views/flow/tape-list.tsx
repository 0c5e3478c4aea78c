import type { ReactNode } from "react";
import { Scroller } from "#components/series/scroller.tsx";
import { formatCompact } from "#components/ui/format.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { TapeRow } from "#lib/services/sample-flow.ts";
import styles from "./flow.module.css";
import { lookOfSide } from "./sides.ts";

const FIGURE_SPACE = "\u2007";

function toOneWidth(numbers: string[]): string[] {
  const width = Math.max(...numbers.map(({ length }) => length));
  return numbers.map((number) => number.padStart(width, FIGURE_SPACE));
}

/** Digits of equal width line it up: a table's hundreds of cells would be styled anew at every key press. */
export function TapeList({
  tape,
  formatClock,
  formatPrice,
}: {
  tape: readonly TapeRow[];
  formatClock: (time: EpochMs) => string;
  formatPrice: (price: number) => string;
}): ReactNode {
  const clocks = toOneWidth(tape.map(({ time }) => formatClock(time)));
  const prices = toOneWidth(tape.map(({ price }) => formatPrice(price)));
  return (
    <Scroller label="Tape" className={styles.tape}>
      <p>
        Time, price and side
        <span>Size</span>
      </p>
      <ol>
        {tape.map(({ side, size, part }, row) => {
          const { className, mark, word } = lookOfSide(side);
          return (
            <li key={row} className={className} data-part={part}>
              {`${clocks[row]}   ${prices[row]}   ${mark} ${word}`}
              <span>{formatCompact(size)}</span>
            </li>
          );
        })}
      </ol>
    </Scroller>
  );
}

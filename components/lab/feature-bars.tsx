import { useState, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { Row } from "#components/ui/layout.tsx";
import styles from "./lab.module.css";

/** Features with an amount each, largest first. A negative amount's bar runs left. */
export function FeatureBars({
  heading,
  rows,
  atFirst,
  format,
}: {
  heading: string;
  rows: { name: string; detail?: string; amount: number }[];
  /** How many show until the rest are asked for. */
  atFirst: number;
  format: (amount: number) => string;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const amounts = rows.map(({ amount }) => amount);
  const [least, most] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const width = (amount: number): string => `${(100 * amount) / (most - least || 1)}%`;
  return (
    <>
      <table className={styles.bars}>
        <thead>
          <tr>
            <th>Feature</th>
            <th className="number">{heading}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : atFirst).map(({ name, detail, amount }) => (
            <tr key={name}>
              <th scope="row">
                {name} <small>{detail}</small>
              </th>
              <td>
                <span>
                  <i
                    data-against={amount < 0}
                    style={{ marginLeft: width(Math.min(0, amount) - least), width: width(Math.abs(amount)) }}
                  />
                </span>
                {format(amount)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > atFirst && (
        <Row>
          <Button tone="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${rows.length}`}
          </Button>
        </Row>
      )}
    </>
  );
}

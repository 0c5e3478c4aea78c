import type { ReactNode } from "react";
import { rolesOfKind, type ColumnRole } from "#lib/ingest/settings.ts";
import type { TableView } from "#lib/ingest/table/view.ts";
import type { SeriesKind } from "#lib/schemas/series.ts";
import { Scroller } from "./scroller.tsx";
import styles from "./series.module.css";

const titles: Record<ColumnRole, string> = {
  time: "Time",
  clock: "Time of day",
  open: "Open",
  high: "High",
  low: "Low",
  close: "Close",
  adjusted: "Adjusted close",
  volume: "Volume",
  symbol: "Symbol",
  contract: "Contract",
  price: "Price",
  size: "Size",
  side: "Aggressor's side",
  maker: "Buyer is maker",
  id: "Trade id",
  text: "Text",
  body: "Article's body",
  source: "Source",
  link: "Link",
};

/** The top of the file, with what each column is read as. Picking a role that is taken swaps the two. */
export function ColumnPicker({
  kind,
  table,
  onChange,
}: {
  kind: SeriesKind;
  table: TableView;
  onChange: (columns: string) => void;
}): ReactNode {
  const { header, rows, columns } = table;
  const columnRoles: readonly ColumnRole[] = rolesOfKind[kind];
  const roleOf = (column: number) => columnRoles.find((role) => columns[role] === column);
  const pick = (column: number, role: ColumnRole | undefined): void => {
    const before = roleOf(column);
    const next = {
      ...columns,
      ...(before && { [before]: role && columns[role] }),
      ...(role && { [role]: column }),
    };
    onChange(
      columnRoles.map((each) => `${each}=${next[each] === undefined ? "none" : next[each] + 1}`).join(","),
    );
  };
  return (
    <Scroller label="Columns">
      <table className={styles.cells}>
        <thead>
          <tr>
            {header.map((name, column) => (
              <th key={column}>
                <div>{name || `Column ${column + 1}`}</div>
                <select
                  aria-label={`Column ${column + 1} is read as`}
                  value={roleOf(column) ?? ""}
                  onChange={({ target }) =>
                    pick(
                      column,
                      columnRoles.find((role) => role === target.value),
                    )
                  }
                >
                  <option value="">Not used</option>
                  {columnRoles.map((role) => (
                    <option key={role} value={role}>
                      {titles[role]}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} data-unused={!roleOf(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

import { cellText, type Cell } from "./table.ts";

const MAX_SYMBOL_LENGTH = 64;

/** Reads a column of symbols. Those that differ only by letter case or width take the first spelling. */
export function symbolReader(): (cell: Cell) => string {
  const [byCell, spellings] = [new Map<Cell, string>(), new Map<string, string>()];
  const spell = (cell: Cell): string => {
    const symbol = cellText(cell).normalize("NFKC").slice(0, MAX_SYMBOL_LENGTH);
    return spellings.getOrInsert(symbol.toLowerCase(), symbol);
  };
  return (cell) => byCell.getOrInsertComputed(cell, spell);
}

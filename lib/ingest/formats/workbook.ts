import { checkBytes, limits } from "../limits.ts";
import { CellRow, toCell, type Cell } from "../table/table.ts";
import { snapToSecond } from "../table/time-numbers.ts";
import { wholeOf, type Format } from "./source.ts";
import { isZip, zipMembers } from "./zip.ts";

export const workbook: Format = {
  name: "workbook",
  matches: async ({ magic }, source) => isZip(magic) && (await zipMembers(source)).has("xl/workbook.xml"),
  async tables(source) {
    const unpacked = (await zipMembers(source)).values().reduce((sum, part) => sum + part.size, 0);
    checkBytes(`Unpacked, ${source.name}`, unpacked, limits.wholeBytes);
    const { default: readWorkbook } = await import("read-excel-file/node");
    const sheets = await readWorkbook(await wholeOf(source));
    return sheets.map(({ sheet, data }) => ({
      name: sheets.length > 1 ? `${source.name}, sheet ${sheet}` : source.name,
      weight: unpacked / sheets.length,
      sheet,
      bundled: true,
      async *rows() {
        yield data.values().map((values, index) => new CellRow(index + 1, values.map(sheetCell)));
      },
    }));
  },
};

function sheetCell(value: unknown): Cell {
  return toCell(value instanceof Date ? new Date(snapToSecond(value.getTime())) : value);
}

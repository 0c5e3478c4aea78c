import { openAsBlob } from "node:fs";
import type { AsyncBuffer, SchemaTree } from "hyparquet";
import { CellRow, rowsOfColumns, toCell } from "../table/table.ts";
import { wholeOf, type Format, type Source } from "./source.ts";

export const parquet: Format = {
  name: "Parquet file",
  matches: ({ magic }) => magic.startsWith("PAR1"),
  async tables(source) {
    const { parquetMetadataAsync, parquetRead, parquetSchema } = await import("hyparquet");
    const { compressors } = await import("hyparquet-compressors");
    return [
      {
        name: source.name,
        weight: source.size,
        async *rows(onProgress) {
          const file = await randomAccess(source);
          const metadata = await parquetMetadataAsync(file);
          const fields = parquetSchema(metadata)
            .children.filter((field) => field.children.length === 0 || isListOfText(field))
            .map(({ element }) => element);
          const names = fields.map(({ name }) => name);
          yield [new CellRow(0, names)];
          let rowStart = 0;
          for (const group of metadata.row_groups) {
            const rowEnd = rowStart + Number(group.num_rows);
            const chunks: { columnName: string; columnData: ArrayLike<unknown>; rowStart: number }[] = [];
            const onChunk = (chunk: (typeof chunks)[number]) => chunks.push(chunk);
            await parquetRead({ file, metadata, compressors, columns: names, rowStart, rowEnd, onChunk });
            chunks.sort((a, b) => a.rowStart - b.rowStart);
            const columns = fields.map(({ name, logical_type: type }) => {
              const parts = chunks.filter((chunk) => chunk.columnName === name).map((c) => c.columnData);
              const zoned = type?.type === "TIMESTAMP" && type.isAdjustedToUTC;
              return {
                values: parts.length === 1 ? parts[0] : parts.flatMap((part) => Array.from(part)),
                toCell: (value: unknown) => toCell(value, zoned),
              };
            });
            yield rowsOfColumns(columns, rowStart + 1);
            onProgress?.(rowEnd / Number(metadata.num_rows));
            rowStart = rowEnd;
          }
        },
      },
    ];
  },
};

function isListOfText({ element, children }: SchemaTree): boolean {
  return element.converted_type === "LIST" && children[0].children[0]?.element.type === "BYTE_ARRAY";
}

async function randomAccess(source: Source): Promise<AsyncBuffer> {
  const blob = source.path ? await openAsBlob(source.path) : new Blob([await wholeOf(source)]);
  return { byteLength: blob.size, slice: (start, end) => blob.slice(start, end).arrayBuffer() };
}

import { constants, zstdCompressSync } from "node:zlib";
import { fileWriter, ParquetWriter } from "hyparquet-writer";
import type { ColumnType, Table } from "../table.ts";

const ROWS_IN_GROUP = 16_384;

type SchemaElement = ParquetWriter["schema"][number];

const parquetTypes: Record<ColumnType, Omit<SchemaElement, "name">> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  time: {
    type: "INT64",
    converted_type: "TIMESTAMP_MILLIS",
    logical_type: { type: "TIMESTAMP", isAdjustedToUTC: true, unit: "MILLIS" },
  },
  number: { type: "DOUBLE" },
  integer: { type: "INT32" },
  boolean: { type: "BOOLEAN" },
};

/** Node's own Zstandard is quicker than the library's Snappy, and packs tighter. */
function compress(bytes: Uint8Array): Uint8Array {
  return zstdCompressSync(bytes, { params: { [constants.ZSTD_c_compressionLevel]: 1 } });
}

export async function writeParquet(file: string, table: Table): Promise<void> {
  const { columns } = table;
  const schema: SchemaElement[] = [
    { name: "root", num_children: columns.length },
    ...columns.map(({ name, type }) => ({
      name,
      repetition_type: "OPTIONAL" as const,
      ...parquetTypes[type],
    })),
  ];
  const parquet = new ParquetWriter({
    writer: fileWriter(file),
    schema,
    codec: "ZSTD",
    compressors: { ZSTD: compress },
  });
  for (const batch of table.batches(ROWS_IN_GROUP)) {
    const columnData = columns.map(({ name, type }, index) => ({
      name,
      data: batch[index],
      // Readers skip row groups by these, which helps only where values rise through the file.
      statistics: type === "time",
      encoding: type === "text" ? ("RLE_DICTIONARY" as const) : ("PLAIN" as const),
    }));
    await parquet.write({ columnData, rowGroupSize: ROWS_IN_GROUP });
  }
  await parquet.finish();
}

import { fileWriter, ParquetWriter } from "hyparquet-writer";
import { batchesOf, type ColumnType, type Table } from "../table.ts";

const ROWS_IN_GROUP = 32_768;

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
  const parquet = new ParquetWriter({ writer: fileWriter(file), schema });
  for (const rows of batchesOf(table, ROWS_IN_GROUP)) {
    const columnData = columns.map(({ name, type }, index) => ({
      name,
      data: rows.map((row) => row[index]),
      encoding: type === "text" ? ("RLE_DICTIONARY" as const) : ("PLAIN" as const),
    }));
    await parquet.write({ columnData, rowGroupSize: ROWS_IN_GROUP });
  }
  await parquet.finish();
}

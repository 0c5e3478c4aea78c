import { zstdDecompressSync } from "node:zlib";
import { checkBytes, limits } from "../limits.ts";
import { CellRow, rowsOfColumns, toCell, type Cell } from "../table/table.ts";
import { wholeOf, type Format } from "./source.ts";

/** Feather is the Arrow IPC format, as a file or as a stream. */
export const feather: Format = {
  name: "Feather file",
  matches: ({ magic }) => magic.startsWith("ARROW1") || magic.startsWith("\xff\xff\xff\xff"),
  async tables(source) {
    const { CompressionType, setCompressionCodec, tableFromIPC, Type } = await import("@uwdata/flechette");
    const { default: lz4 } = await import("lz4js");
    const content = await wholeOf(source);
    let unpacked = 0;
    const codec = (unpack: (bytes: Uint8Array, size: number) => Uint8Array) => ({
      decode(bytes: Uint8Array, size: number) {
        checkBytes(`Unpacked, ${source.name}`, (unpacked += size), 2 * limits.wholeBytes);
        return unpack(bytes, size);
      },
      encode: (bytes: Uint8Array) => bytes,
    });
    setCompressionCodec(CompressionType.LZ4_FRAME, codec(lz4.decompress));
    setCompressionCodec(
      CompressionType.ZSTD,
      codec((bytes, size) => new Uint8Array(zstdDecompressSync(bytes, { maxOutputLength: size || 1 }))),
    );
    // 64-bit integers come as BigInt, because nanosecond times do not fit a number exactly.
    const table = tableFromIPC(content, { useBigInt: true });
    const converters = table.schema.fields.map(({ type }) => {
      if (type.typeId !== Type.Timestamp && type.typeId !== Type.Date) return toCell;
      const zoned = "timezone" in type && Boolean(type.timezone);
      return (ms: unknown): Cell => (typeof ms === "number" ? { ms: Math.floor(ms), zoned } : "");
    });
    return [
      {
        name: source.name,
        weight: source.size,
        async *rows(onProgress) {
          yield [new CellRow(0, table.names.map(String))];
          let done = 0;
          for (const [batch, { length }] of (table.children[0]?.data ?? []).entries()) {
            const columns = table.children.map((column, index) => ({
              values: Array.from<unknown>(column.data[batch]),
              toCell: converters[index],
            }));
            yield rowsOfColumns(columns, done + 1);
            onProgress?.((done += length) / table.numRows);
          }
        },
      },
    ];
  },
};

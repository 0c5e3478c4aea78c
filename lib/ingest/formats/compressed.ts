import type { Transform } from "node:stream";
import { createGunzip, createZstdDecompress } from "node:zlib";
import { checkExpansion } from "../limits.ts";
import { through, type Format } from "./source.ts";

function compressed(name: string, signature: string, decompress: () => Transform): Format {
  return {
    name,
    matches: ({ magic }) => magic.startsWith(signature),
    tables: (source, _, open) =>
      open({
        name: source.name,
        size: source.size,
        async *bytes(onProgress) {
          let unpacked = 0;
          for await (const chunk of through(source.bytes(onProgress), decompress())) {
            checkExpansion(source.name, source.size, (unpacked += chunk.length));
            yield chunk;
          }
        },
      }),
  };
}

const chunkSize = 2 ** 17;

export const gzip = compressed("gzip file", "\x1f\x8b", () => createGunzip({ chunkSize }));
export const zstandard = compressed("Zstandard file", "\x28\xb5\x2f\xfd", () =>
  createZstdDecompress({ chunkSize }),
);

import { UserError } from "#lib/errors.ts";
import type { SeriesKind } from "#lib/schemas/series.ts";

const MB = 2 ** 20;

export const limits = {
  /** The files of one import together, as given and again once unpacked. */
  bytes: 4096 * MB,
  /** Content that must be held whole: workbooks, Feather, and Parquet in an archive. */
  wholeBytes: 512 * MB,
  /** A JSON object, which takes many times its size once parsed. */
  documentBytes: 256 * MB,
  lineLength: MB,
  files: 10_000,
  symbols: 2000,
  labels: 2_000_000,
  /** In one series, and in one import. */
  candles: 20_000_000,
  trades: 25_000_000,
  headlines: 2_000_000,
};

function formatBytes(bytes: number): string {
  return bytes >= 1024 * MB ? `${bytes / (1024 * MB)} GB` : `${bytes / MB} MB`;
}

export function checkBytes(name: string, bytes: number, limit = limits.bytes): void {
  if (bytes <= limit) return;
  const advice = limit === limits.bytes ? "Import it in parts." : "Save it as CSV, or import it in parts.";
  throw new UserError("too-large", `${name} holds more than ${formatBytes(limit)}, the limit. ${advice}`);
}

export function checkCount(
  name: string,
  count: number,
  what: "files" | "symbols" | "labels" | SeriesKind,
): void {
  if (count <= limits[what]) return;
  const limit = limits[what].toLocaleString("en-US");
  throw new UserError("too-large", `${name} holds more than ${limit} ${what}, the limit. Split it up.`);
}

/** Prices pack about tenfold. Far more than that is a bomb, and is refused before it is unpacked. */
export function checkExpansion(name: string, packed: number, unpacked: number): void {
  checkBytes(`Unpacked, ${name}`, unpacked);
  if (unpacked > 16 * MB && unpacked > 200 * packed) {
    throw new UserError(
      "too-large",
      `${name} expands to more than 200 times its size, the limit. If it is market data, unpack it first.`,
    );
  }
}

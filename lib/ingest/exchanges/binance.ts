import { z } from "zod";
import { UserError } from "#lib/errors.ts";
import { SECOND } from "#lib/market/time.ts";
import { PAGE_SIZE, type Exchange } from "./exchange.ts";

const Klines = z.array(z.array(z.union([z.string(), z.number()])));
const Failure = z.object({ code: z.number(), msg: z.string() });

const intervals = "1s 1m 3m 5m 15m 30m 1h 2h 4h 6h 8h 12h 1d 3d 1w 1M".split(" ");

export const binance: Exchange = {
  title: "Binance",
  baseUrl: "https://data-api.binance.vision",
  categories: ["spot"],
  intervals: Object.fromEntries(intervals.map((name) => [name, name])),
  pagesFrom: "oldest",
  path: ({ symbol, interval, range }) =>
    `/api/v3/klines?${new URLSearchParams({ symbol, interval })}` +
    `&startTime=${range.from}&endTime=${range.to - 1}&limit=${PAGE_SIZE}`,
  read({ status, headers, body }) {
    const waitSeconds = Number(headers.get("Retry-After")) || 0;
    if (status === 429 || status >= 500) return { reason: `HTTP ${status}`, waitMs: waitSeconds * SECOND };
    if (status === 418) {
      const wait = `${Math.ceil(waitSeconds / 60) || "a few"} minutes`;
      throw new UserError("upstream", `Binance has banned this address for asking too often. Wait ${wait}.`);
    }
    if (status === 451 || status === 403) {
      throw new UserError(
        "upstream",
        `Binance does not serve this ${status === 451 ? "region" : "address or region"} (HTTP ${status}). ` +
          "Download its archives from data.binance.vision and import the files.",
      );
    }
    const { data: rows } = Klines.safeParse(body);
    // The reply holds no clock but its header, which may have been written just after the last trade.
    if (rows) return { rows, now: (Date.parse(headers.get("Date") ?? "") || Date.now()) - SECOND };
    const { data: failure } = Failure.safeParse(body);
    if (!failure)
      throw new UserError("upstream", `The reply (HTTP ${status}) is not Binance's. Check the base URL.`);
    throw new UserError(
      "invalid",
      `Binance answered "${failure.msg}" (code ${failure.code}). Check the symbol.`,
    );
  },
};

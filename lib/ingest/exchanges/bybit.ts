import { z } from "zod";
import { UserError } from "#lib/errors.ts";
import { PAGE_SIZE, type Busy, type Exchange, type Page, type Reply } from "./exchange.ts";

const Envelope = z.object({
  retCode: z.number(),
  retMsg: z.string().default(""),
  time: z.number().optional(),
});

const RATE_LIMIT = 10006;
const busyCodes = [429, 10000, RATE_LIMIT, 10016];
const regionCodes = [10009, 10024];
const requestCodes = [10001, 10029];

const regionBlock =
  "Bybit does not serve this region; it blocks the US and mainland China among others. " +
  "Download the history elsewhere and import the file, or have the operator set your country's Bybit address.";

export const bybit: Exchange = {
  title: "Bybit",
  baseUrl: "https://api.bybit.com",
  categories: ["spot", "linear", "inverse"],
  intervals: {
    "1m": "1",
    "3m": "3",
    "5m": "5",
    "15m": "15",
    "30m": "30",
    "1h": "60",
    "2h": "120",
    "4h": "240",
    "6h": "360",
    "12h": "720",
    "1d": "D",
    "1w": "W",
    "1M": "M",
  },
  pagesFrom: "newest",
  path: ({ range, ...market }) =>
    `/v5/market/kline?${new URLSearchParams(market)}&start=${range.from}&end=${range.to - 1}&limit=${PAGE_SIZE}`,
  read: bybitReader(z.array(z.string())),
};

/** Reads replies whose list holds this kind of row. */
export function bybitReader<Row>(row: z.ZodType<Row>): (reply: Reply) => Page<Row> | Busy {
  const schema = Envelope.extend({ result: z.object({ list: z.array(row).optional() }).nullish() });
  return ({ status, headers, text, body }) => {
    if (status === 403) {
      throw new UserError(
        "upstream",
        /country|region/i.test(text)
          ? regionBlock
          : "Bybit has banned this address for asking too often. The ban lifts itself: wait ten minutes.",
      );
    }
    if (status === 429 || status >= 500) return { reason: `HTTP ${status}`, waitMs: 0 };
    const { data } = schema.safeParse(body);
    if (!data)
      throw new UserError("upstream", `The reply (HTTP ${status}) is not Bybit's. Check the base URL.`);
    const { retCode, retMsg, result, time = Date.now() } = data;
    if (retCode === 0 && result?.list) return { rows: result.list, now: time };
    if (busyCodes.includes(retCode)) {
      const reset = retCode === RATE_LIMIT ? Number(headers.get("X-Bapi-Limit-Reset-Timestamp")) : 0;
      return { reason: retMsg, waitMs: reset - time || 0 };
    }
    if (regionCodes.includes(retCode)) throw new UserError("upstream", regionBlock);
    const said = `Bybit answered "${retMsg}" (code ${retCode}).`;
    if (requestCodes.includes(retCode))
      throw new UserError("invalid", `${said} Check the symbol and the category.`);
    throw new UserError("upstream", said);
  };
}

/** Headlines or articles, in time order. The time may be `UNDATED`, and all but the text may be empty. */
export type Headlines = { time: Float64Array } & Record<"text" | "symbol" | "source" | "link", string[]>;

export const noHeadlines: Headlines = {
  time: new Float64Array(),
  text: [],
  symbol: [],
  source: [],
  link: [],
};

/** The link, if a browser may safely follow it. */
export function webLink(link: string): string | null {
  const url = URL.parse(link);
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : null;
}

/** One spelling for `BTC`, `$btc`, `BTC/USDT` and `CRYPTO:BTC-USD`. */
export function plainSymbol(symbol: string): string {
  return symbol
    .toUpperCase()
    .replace(/^\w+:/, "")
    .replaceAll(/[^\p{L}\d]/gu, "")
    .replace(/(?<=..)USD[TC]?$/, "");
}

/** The names in a cell such as `AAPL, MSFT`, `$AAPL $MSFT` or `['AAPL', 'MSFT']`. `NIFTY 50` is one. */
export function namesIn(cell: string): string[] {
  return cell
    .replaceAll(/[[\]'"$]/g, "")
    .split(/[,;|]/)
    .flatMap((part) => (/^[A-Z\s./:-]+$/.test(part) ? part.split(/\s+/) : part.trim()))
    .filter(Boolean);
}

export function symbolsIn(cell: string): string[] {
  return namesIn(cell).map(plainSymbol);
}

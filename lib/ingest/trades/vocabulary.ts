import { BUY, SELL } from "#lib/market/trades.ts";
import { nameReader, timeNames } from "../table/names.ts";
import { cellText, type Cell } from "../table/table.ts";

/** Names under `other` are listed so that they are not taken for a name that they contain. */
export const meaningOf = nameReader({
  time: `transacttime tradetime exectime ${timeNames}`,
  price:
    "price tradeprice execprice fillprice px p lastprice last rate preis kurs prix precio preco prezzo " +
    "цена 价格 成交价 成交价格 價格 価格 約定値 가격 체결가",
  size:
    "size qty quantity amount tradesize execqty lastsize baseqty basevolume volume shares sz q v vol menge " +
    "stuck quantite cantidad quantidade объем количество 数量 成交量 數量 出来高 수량 체결량",
  side: "takerside aggressorside aggressor side buysell direction seite richtung sens lado 方向 売買",
  maker: "isbuyermaker buyermaker buyerismaker isbuyerthemaker wasthebuyerthemaker makerside ismaker m",
  id: "tradeid aggtradeid aggregatetradeid trdmatchid execid matchid tid id a",
  symbol: "symbol ticker pair instrument instrumentname instid productid market",
  other:
    "quoteqty quotequantity quotevolume quoteamount bidprice askprice bidsize asksize bidvolume askvolume " +
    "markprice indexprice orderid firsttradeid lasttradeid tickdirection",
});

function spellings(buy: string, sell: string): Map<string, number> {
  const pairs = (words: string, side: number) => words.split(" ").map((word) => [word, side] as const);
  return new Map([...pairs(buy, BUY), ...pairs(sell, SELL)]);
}

const sides = spellings(
  "buy b buyer bought 1 +1 kauf achat compra покупка 买 买入 買 매수",
  "sell s seller sold -1 verkauf vente venta venda продажа 卖 卖出 売 매도",
);
/** Where the buyer was the maker, the aggressor sold. */
const makerFlags = spellings("false f 0 no falsch faux falso", "true t 1 yes wahr vrai verdadero");

function wordOf(cell: Cell): string {
  return cellText(cell).normalize("NFKC").toLowerCase().replace(/\.0*$/, "");
}

/** 0 if the cell names no side. */
export function sideOf(cell: Cell): number {
  return sides.get(wordOf(cell)) ?? 0;
}

/** The aggressor's side, from whether the buyer was the maker or from the maker's side. */
export function sideAgainstMaker(cell: Cell): number {
  return makerFlags.get(wordOf(cell)) ?? (-sideOf(cell) || 0);
}

/** A number stands for itself; other text is hashed to 52 bits. */
export function tradeIdOf(text: string): number {
  if (/^\d{0,15}$/.test(text)) return Number(text);
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x85ebca6b);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

import { nameReader, timeNames } from "../table/names.ts";

/** Names under `other` are listed so that they are not taken for a name that they contain. */
export const meaningOf = nameReader({
  time: timeNames,
  closeTime: "closetime closetimestamp endtime end timeclose timeperiodend",
  open:
    "open openprice priceopen opening openingprice o first eroffnung eroeffnung eroffnungskurs erster " +
    "ouverture ouv apertura abertura otwarcie acilis pembukaan oppen openingskoers mo откр открытие " +
    "开盘 开盘价 開盤 開盤價 开市 始値 시가",
  high:
    "high highprice pricehigh highest highestprice h hi max maximum hoch hochst hochstkurs tageshoch plushaut " +
    "haut maximo maxima alto massimo najwyzszy yuksek tertinggi hoog hogst cao макс максимум " +
    "最高 最高价 最高價 高 高値 고가",
  low:
    "low lowprice pricelow lowest lowestprice l lo min minimum tief tiefst tiefstkurs tagestief plusbas bas " +
    "minimo minima bajo najnizszy dusuk terendah laag lagst thap мин минимум 最低 最低价 最低價 低 安値 저가",
  close:
    "close closeprice priceclose closing closingprice closelast c schluss schlusskurs cloture fermeture cierre " +
    "fechamento chiusura zamkniecie kapanis slot slotkoers закр закрытие 收盘 收盘价 收盤 收盤價 收市 終値 종가 " +
    "last lastprice ltp latest settle zuletzt letzter dernier ultimo ostatnio simdi terakhir laatste senaste " +
    "цена price kurs prix precio preco prezzo",
  adjusted:
    "adjclose adjustedclose closeadj adjcloseprice adjusted cierreajustado fechamentoajustado clotureajustee " +
    "bereinigterschluss 調整後終値",
  volume:
    "stuecke stucke stuck basevolume volumefrom volume vol v realvolume volumetraded totalvolume sharestraded " +
    "totaltradedquantity tottrdqty volumen volumi wolumen hacim объем обьем 成交量 交易量 成交股數 出来高 거래량 " +
    "tickvolume tickvol quantity qty shares size amount",
  symbol:
    "symbol ticker tscode secid pair instrument code symbole simbolo sembol тикер 股票代码 代码 コード 종목코드 " +
    "stock asset coin isin name",
  contract: "contract contractmonth expiry expiration kontrakt contrat",
  other:
    "openinterest openint marketcap prevclose previousclose changeprice timehigh timelow timeframe timezone",
});

/** Volume in money, or a part or an average of the volume. */
export function isLesserVolume(qualifier: string): boolean {
  return /\b(usd[tc]?|eur|quote|ccy|currency|to|taker|buy|sell|ma|avg|adj|adjusted|weighted)\b/i.test(
    qualifier,
  );
}

import { nameReader, timeNames } from "../table/names.ts";
import { cellText, type Cell } from "../table/table.ts";

/** Names under `other` are listed so that they are not taken for a name that they contain. */
export const meaningOf = nameReader({
  text:
    "headline headlines title schlagzeile uberschrift titel titre titular titulo titolo manchete tytul baslik " +
    "заголовок 标题 標題 見出し タイトル 제목 text fulltext tweet sentence news story message texte texto testo " +
    "tekst nachricht noticia текст новость 新闻 新聞 ニュース 뉴스",
  body: "body content article summary description abstract snippet teaser inhalt contenu contenido 正文 内容 本文 본문",
  time:
    "publishedat published publishdate pubdate publicationdate createdat created postedat seendate " +
    timeNames.replace(" index", ""),
  symbol: "symbol symbols ticker tickers stock stocks asset coin pair instrument related тикер 股票代码 代码",
  source:
    "sourcename source publisher provider publication outlet site domain quelle fuente fonte источник 来源 author",
  link: "link url href permalink enlace lien ссылка 链接",
  other:
    "id newsid storyid articleid tweetid messageid sourceid imageurl urltoimage image thumbnail timezone " +
    "label sentiment textlength contenttype",
});

const SHORTEST_PROSE = 8;

/** Several words, or a run of a script that has no spaces, and mostly letters. */
export function isProse(cell: Cell): boolean {
  const text = cellText(cell).slice(0, 200);
  const letters = text.match(/[\p{L}\p{M}]/gu)?.length ?? 0;
  return letters >= Math.max(SHORTEST_PROSE, text.length / 2) && /\S\s+\S+\s+\S|\p{Lo}{6}/u.test(text);
}

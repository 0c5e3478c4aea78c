import type { CallResult } from "#lib/engine/project/calls.ts";
import type { Candle } from "#lib/market/candles.ts";
import { BarsQuery, OpinionsQuery, RangeQuery } from "#lib/schemas/explorer.ts";
import { IsoTime } from "#lib/schemas/fields.ts";
import type { Bars } from "#lib/services/bars.ts";
import { endpoint, returns } from "../endpoint.ts";

export const bars = endpoint({
  method: "GET",
  path: "/api/projects/{id}/bars",
  access: "members",
  summary: "A series on one timeframe, on either side of a time, with indicators.",
  query: BarsQuery,
  result: returns<Bars>(),
});

export const rangeCandles = endpoint({
  method: "GET",
  path: "/api/projects/{id}/range",
  access: "members",
  summary: "A range and its context, for a small chart. It ends with the range, or at `until`.",
  query: RangeQuery.extend({ until: IsoTime.optional() }),
  result: returns<Candle[]>(),
});

export const opinions = endpoint({
  method: "GET",
  path: "/api/projects/{id}/opinions",
  access: "readers",
  summary: "The class and uncertainty of the model fitted on every label, for each bar of a range.",
  query: OpinionsQuery,
  result: returns<CallResult<"opinions">>(),
});

export const similar = endpoint({
  method: "GET",
  path: "/api/projects/{id}/similar",
  access: "members",
  summary: "A range's nearest matches across the project's series.",
  query: RangeQuery,
  result: returns<CallResult<"similar">>(),
});

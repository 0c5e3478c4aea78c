import { z } from "zod";
import type { SampleFlow } from "#lib/services/sample-flow.ts";
import { endpoint, returns } from "../endpoint.ts";

/** An order is the trades in a row that share a time and a side. */
export const USUAL_ORDERS = 120;
export const MOST_ORDERS = 16 * USUAL_ORDERS;

const OrderCount = z.coerce.number<number>().int().min(1).max(MOST_ORDERS);

export const sampleFlow = endpoint({
  method: "GET",
  path: "/api/projects/{id}/samples/{sampleId}/flow",
  access: "members",
  summary: "A burst of trades and `context` orders before it. Nothing after its known_at is sent.",
  query: z.object({ context: OrderCount.default(USUAL_ORDERS) }),
  result: returns<SampleFlow>(),
});

export const revealFlow = endpoint({
  method: "POST",
  path: "/api/projects/{id}/samples/{sampleId}/reveal",
  access: "labellers",
  summary: "Moves a burst's known_at over the next `orders` orders, but never across the cut.",
  body: z.object({ orders: OrderCount.default(USUAL_ORDERS / 2) }),
  result: returns<void>(),
});

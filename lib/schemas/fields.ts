import { z } from "zod";

export const Name = z.string().trim().min(1).max(200);

/** ISO 8601 on the wire, UTC milliseconds inside. */
export const IsoTime = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));

/** The fields of replies that scripts may rely on. A reply may hold more. */
import { z } from "zod";

const Time = z.number().describe("UTC milliseconds.");

export const StartedJob = z.object({ jobId: z.string().describe("Follow it at /api/jobs/{id}.") });

export const JobReply = z.object({
  id: z.string(),
  state: z.enum(["running", "done", "failed", "cancelled"]),
  progress: z.number().describe("From 0 to 1."),
  result: z.unknown(),
  error: z.object({ code: z.string(), message: z.string() }).nullable(),
});

export const SeriesReply = z.object({
  id: z.string(),
  kind: z.string(),
  symbol: z.string(),
  interval: z.number().describe("A candle's length in milliseconds, or 0."),
  count: z.int(),
  firstTime: Time,
  lastTime: Time,
});

export const ProjectReply = z.object({
  id: z.string(),
  name: z.string(),
  task: z.string(),
  window: z.int(),
  cut: Time,
  series: z.array(SeriesReply),
  classes: z.array(z.object({ code: z.int(), name: z.string(), definition: z.string() })),
});

export const SeriesList = z.object({ series: z.array(SeriesReply) });
export const ProjectList = z.object({ projects: z.array(ProjectReply) });

export const QueueReply = z.object({
  samples: z.array(
    z.object({
      id: z.string(),
      seriesId: z.string(),
      start: z.iso.datetime().nullable(),
      end: z.iso.datetime().nullable(),
    }),
  ),
});

export const ChartReply = z.object({
  candles: z.array(
    z.object({
      time: Time,
      open: z.number(),
      high: z.number(),
      low: z.number(),
      close: z.number(),
      volume: z.number(),
    }),
  ),
});

export const LabelReply = z.object({
  guess: z.object({ classCode: z.int(), confidence: z.number().nullable() }).nullable(),
  why: z.string().describe("Why the sample was asked."),
});

export const CurveReply = z.object({
  points: z.array(
    z.object({
      labels: z.int().describe("Training labels."),
      answers: z.int().describe("All answers, tests included."),
      testLabels: z.int(),
      balancedAccuracy: z.number().optional(),
      error: z.number().optional().describe("In a score project, the root mean square error."),
      low: z.number(),
      high: z.number(),
    }),
  ),
});

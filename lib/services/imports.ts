import type { Collected } from "#lib/engine/jobs/collect.ts";
import type { Fetched } from "#lib/engine/jobs/fetch.ts";
import type { Imported } from "#lib/engine/jobs/import.ts";
import { cancelJob, startJob, type StartedJob } from "#lib/engine/jobs/runner.ts";
import type { OnProgress } from "#lib/engine/threads.ts";
import { UserError } from "#lib/errors.ts";
import { exchanges, type CollectRequest, type FetchRequest } from "#lib/ingest/exchanges/registry.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { logFailure } from "#lib/log.ts";
import type { ImportRequest, ImportSettings } from "#lib/schemas/import.ts";
import type { Series } from "#lib/schemas/series.ts";
import { discardStaged } from "#lib/store/staged.ts";
import { discardUpload, uploadedFile, withBody } from "./import-uploads.ts";
import { labelNewCandles } from "./new-candles.ts";

/** How a caller that waits for a job follows it and stops it. */
interface Watch {
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

async function resultOf<Result>({ id, result }: StartedJob<Result>, signal?: AbortSignal): Promise<Result> {
  const cancel = (): void => void cancelJob(id);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  return result.finally(() => signal?.removeEventListener("abort", cancel));
}

export async function importFiles(
  files: SourceFile[],
  settings: ImportSettings,
  { onProgress, signal }: Watch = {},
): Promise<Imported> {
  const imported = await resultOf(await startJob("import", { files, settings }, onProgress), signal);
  await discardStaged();
  await labelNewCandles(imported.series);
  return imported;
}

/** Imports a request's body in one step. The answer is the first series, beside all that was done. */
export async function importBody(
  request: Request,
  name: string,
  settings: ImportSettings,
): Promise<Series & Imported> {
  const imported = await withBody(request, name, (file) =>
    importFiles([file], settings, { signal: request.signal }),
  );
  return { ...imported.series[0], ...imported };
}

export async function startPreview({ files, settings }: ImportRequest): Promise<{ jobId: string }> {
  return { jobId: (await startJob("preview", { files: files.map(uploadedFile), settings })).id };
}

/** After a failure the uploads stay, so that the import can be tried again with other settings. */
export async function startImport({ files, settings }: ImportRequest): Promise<{ jobId: string }> {
  const { id, result } = await startJob("import", { files: files.map(uploadedFile), settings });
  const tidy = ({ series }: Imported) =>
    Promise.all([discardStaged(), labelNewCandles(series), ...files.map((file) => discardUpload(file.id))]);
  result.then(tidy, () => {}).catch(logFailure("tidying failed"));
  return { jobId: id };
}

/** Only the operator chooses where an exchange is: on the command line, or in the server's environment. */
function fetchInput<Request extends FetchRequest | CollectRequest>(
  request: Request,
  chosenUrl?: string,
): { request: Request; baseUrl: string } {
  const { exchange } = request;
  const baseUrl =
    chosenUrl ?? (process.env[`CANDLEMARK_${exchange.toUpperCase()}_URL`] || exchanges[exchange].baseUrl);
  if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    throw new UserError("invalid", `The base URL must look like ${exchanges[exchange].baseUrl}.`);
  }
  return { request, baseUrl };
}

export async function startFetch(request: FetchRequest): Promise<{ jobId: string }> {
  const { id, result } = await startJob("fetch", fetchInput(request));
  result
    .then(
      ({ series }) => labelNewCandles([series]),
      () => {},
    )
    .catch(logFailure("round failed"));
  return { jobId: id };
}

export async function fetchSeries(
  request: FetchRequest,
  baseUrl: string | undefined,
  { onProgress, signal }: Watch,
): Promise<Fetched> {
  const fetched = await resultOf(await startJob("fetch", fetchInput(request, baseUrl), onProgress), signal);
  await labelNewCandles([fetched.series]);
  return fetched;
}

export async function startCollection(request: CollectRequest): Promise<{ jobId: string }> {
  return { jobId: (await startJob("collect", fetchInput(request))).id };
}

export async function collectSeries(
  request: CollectRequest,
  baseUrl: string | undefined,
  { onProgress, signal }: Watch,
): Promise<Collected> {
  return resultOf(await startJob("collect", fetchInput(request, baseUrl), onProgress), signal);
}

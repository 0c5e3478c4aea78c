import { Observable } from "#components/data/observable.ts";
import { follow } from "#components/data/use-job.ts";
import { call } from "#lib/api/client.ts";
import { discardUpload, startImport, startPreview, upload } from "#lib/api/endpoints/imports.ts";
import { cancelJob } from "#lib/api/endpoints/jobs.ts";
import type { Imported } from "#lib/engine/jobs/import.ts";
import type { Preview } from "#lib/engine/jobs/preview.ts";
import { checkBytes, checkCount } from "#lib/ingest/limits.ts";
import type { ImportSettings, Upload } from "#lib/schemas/import.ts";

interface State {
  settings: ImportSettings;
  /** The last one that finished. It stays on screen while the next is read. */
  preview?: Preview;
  /** Whether the preview is that of these settings. */
  current: boolean;
  busy?: { title: string; progress: number };
  error: Error | null;
}

/** Takes files from upload through any number of previews to an import. Each step cancels the one before. */
export class ImportSession extends Observable<State> {
  readonly #files: File[];
  #uploads: Upload[] = [];
  #step = new AbortController();

  constructor(files: File[], settings: ImportSettings) {
    super({ settings, current: false, error: null });
    this.#files = files;
  }

  open(): void {
    void this.#run("Uploading", async (signal) => {
      const size = (files: File[]): number => files.reduce((sum, file) => sum + file.size, 0);
      checkBytes("This import", size(this.#files));
      checkCount("This import", this.#files.length, "files");
      for (const [index, file] of this.#files.entries()) {
        this.#uploads.push(await call(upload, { query: { name: file.name } }, { body: file, signal }));
        this.update({ busy: { title: "Uploading", progress: (index + 1) / this.#files.length } });
      }
      this.change({});
    });
  }

  change(changes: ImportSettings): void {
    // A choice about conflicts holds only for the conflicts that were shown.
    this.update({ settings: { ...this.state.settings, conflicts: undefined, ...changes }, current: false });
    void this.#run("Reading", async (signal) => {
      const preview = await this.#job<Preview>(startPreview, signal);
      this.update({ preview, current: true });
    });
  }

  chooseConflicts(conflicts: ImportSettings["conflicts"]): void {
    this.update({ settings: { ...this.state.settings, conflicts } });
  }

  store(then: (imported: Imported) => Promise<void> | void): void {
    void this.#run("Importing", async (signal) => then(await this.#job<Imported>(startImport, signal)));
  }

  cancel(): void {
    this.#step.abort();
    this.update({ busy: undefined });
  }

  close(): void {
    this.cancel();
    for (const { id } of this.#uploads.splice(0))
      tellServer(call(discardUpload, { id }, { keepalive: true }));
  }

  async #run(title: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#step.abort();
    const { signal } = (this.#step = new AbortController());
    this.update({ busy: { title, progress: 0 }, error: null });
    const error = await work(signal).then(
      () => null,
      (failure: Error) => failure,
    );
    if (!signal.aborted) this.update({ busy: undefined, error });
  }

  async #job<Result>(
    endpoint: typeof startPreview | typeof startImport,
    signal: AbortSignal,
  ): Promise<Result> {
    const { jobId: id } = await call(endpoint, {
      body: { files: this.#uploads, settings: this.state.settings },
    });
    const cancel = (): void => tellServer(call(cancelJob, { id }, { keepalive: true }));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    const job = await follow(id, ({ progress }) => {
      if (!signal.aborted && this.state.busy) this.update({ busy: { ...this.state.busy, progress } });
    });
    signal.removeEventListener("abort", cancel);
    signal.throwIfAborted();
    if (job.error) throw new Error(job.error.message);
    return job.result as Result;
  }
}

/** If the server is gone, it clears up by itself when it next starts. */
function tellServer(request: Promise<unknown>): void {
  request.catch(() => {});
}

/** Each kind of job is a module whose `run` takes its input and returns plain JSON. A thread loads only its own. */
export const jobKinds = {
  import: () => import("./import.ts"),
  preview: () => import("./preview.ts"),
  fetch: () => import("./fetch.ts"),
  collect: () => import("./collect.ts"),
  resample: () => import("./resample.ts"),
  "first-cut": () => import("./first-cut.ts"),
  export: () => import("./export.ts"),
  "predict-share": () => import("./predict-share.ts"),
  saveModel: () => import("./save-model.ts"),
  snapshot: () => import("./snapshot.ts"),
  "import-labels": () => import("./import-labels.ts"),
  pack: () => import("./pack.ts"),
  unpack: () => import("./unpack.ts"),
  compare: () => import("./compare.ts"),
  worth: () => import("./worth.ts"),
  simulate: () => import("./simulate.ts"),
};

export type JobKind = keyof typeof jobKinds;
type Run<Kind extends JobKind> = Awaited<ReturnType<(typeof jobKinds)[Kind]>>["run"];
export type JobInput<Kind extends JobKind> = Parameters<Run<Kind>>[0];
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<Run<Kind>>>;

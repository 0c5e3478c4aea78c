import { classIndexOf } from "#lib/tasks/classes.ts";
import { tableOf, type TableMaker } from "../table.ts";
import { authorColumns, labelColumns, labelsInOrder } from "./labels.ts";

/** Each analyst's current answer to each sample, skips included, and then any ruling on it. */
export const answersTable: TableMaker = (dataset) => {
  const answers = [...dataset.ballots.values()]
    .flatMap((ballot) => ballot.answers.concat(ballot.ruling ?? []))
    .map((entry) => ({ ...entry, classIndex: classIndexOf(dataset.project, entry.classCode) }));
  return tableOf(labelsInOrder(dataset, answers), answers.length, {
    ...labelColumns(dataset),
    kind: ["text", ({ kind }) => (kind === "undo" ? "deleted" : kind)],
    settles: ["boolean", ({ settles }) => settles],
    ...authorColumns,
  });
};

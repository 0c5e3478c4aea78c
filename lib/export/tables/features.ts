import type { Label } from "#lib/tasks/dataset.ts";
import { featureSetFor } from "#lib/tasks/window-learner.ts";
import { fromFloat32, tableOf, type Columns, type TableMaker } from "../table.ts";
import { labelColumns, labelsInOrder } from "./labels.ts";

/** Unscaled, so that nothing from another row, earlier or later, is in a row's values. */
export const featuresTable: TableMaker = (dataset) => {
  const { window } = dataset.project;
  const featureSet = featureSetFor(dataset.learnerSettings());
  const values = new Map<Label, Float32Array>();
  for (const label of labelsInOrder(dataset)) {
    const [last] = dataset.labelledWindows([label]);
    if (last)
      values.set(
        label,
        featureSet.compute(dataset.sources[last.market], Int32Array.of(last.last), window).values,
      );
  }
  const columns: Columns<Label> = labelColumns(dataset);
  for (const [index, name] of featureSet.names(window).entries()) {
    columns[name] = ["number", (label) => fromFloat32(values.get(label)![index])];
  }
  return tableOf(values.keys(), values.size, columns);
};

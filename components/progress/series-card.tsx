import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { SeriesPlot } from "#components/plots/series-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { useSeriesPicker } from "#components/projects/series-picker.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { Card, Row } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { overview } from "#lib/api/endpoints/progress.ts";

export function SeriesCard(): ReactNode {
  const { id, classes, cut } = useProject();
  const [chosen, picker] = useSeriesPicker();
  const points = useApi(overview, { id, query: { seriesId: chosen.id } });
  return (
    <Card
      title="The series by the model's class"
      intro="From a model fitted on every label, so it is a picture of what was learnt and no backtest."
      actions={picker}
    >
      <Loaded query={points}>
        {(data) => <SeriesPlot points={data} classes={classes} interval={chosen.interval} cut={cut} />}
      </Loaded>
      <Row>
        {points.data?.[0].classIndex === null ? (
          <small>The colours appear once two classes have labels.</small>
        ) : (
          classes.map((labelClass) => <ClassName key={labelClass.code} of={labelClass} />)
        )}
      </Row>
    </Card>
  );
}

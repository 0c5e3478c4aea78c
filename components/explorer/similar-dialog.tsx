import { useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { ClassButtons, UndoButtons, Verdict } from "#components/edits/controls.tsx";
import { describeSeries } from "#components/edits/describe.ts";
import { RangeThumbnail } from "#components/edits/range-thumbnail.tsx";
import type { Labels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { formatPercent, formatTime } from "#components/ui/format.ts";
import { Loaded, Placeholder } from "#components/ui/notice.tsx";
import { similar } from "#lib/api/endpoints/explorer.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { overlaps, paintRanges, toIsoSpan, type Range } from "#lib/tasks/range-gestures.ts";
import styles from "./explorer.module.css";

const COLUMNS = 4;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

interface Props {
  zone: string;
  all: Labels;
}

export function SimilarDialog({
  range,
  onClose,
  ...props
}: Props & { range: Range; onClose: () => void }): ReactNode {
  const { id } = useProject();
  // Labelling a match may trim the label that was searched for.
  const [query] = useState({ seriesId: range.seriesId, ...toIsoSpan(range) });
  return (
    <Dialog title="Similar ranges" wide onClose={onClose}>
      <Loaded query={useApi(similar, { id, query })}>
        {(matches) =>
          matches.length > 0 ? (
            <Matches matches={matches} {...props} />
          ) : (
            <Placeholder>
              Nothing is like this range. Try one that is shorter, or in which the price moves.
            </Placeholder>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Matches({ matches, zone, all }: Props & { matches: (Range & { similarity: number })[] }): ReactNode {
  const project = useProject();
  const [ticked, setTicked] = useState<readonly Range[]>([]);
  const [active, setActive] = useState(0);
  const labels = useMemo(() => all.answers.filter(({ kind }) => kind === "label"), [all.answers]);
  const given = useMemo(
    () => matches.map((match) => labels.findLast((label) => overlaps(label, match))),
    [matches, labels],
  );
  const moveTo = (index: number): void => setActive(matches[index] ? index : active);
  const classify = (classCode: number): void => {
    all.edit?.("similar", paintRanges(labels, ticked.length > 0 ? ticked : [matches[active]], classCode));
    if (ticked.length > 0) setTicked([]);
    else moveTo(active + 1);
  };
  const tickAll = (): void => setTicked(ticked.length > 0 ? [] : matches.filter((_, index) => !given[index]));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const chosen = project.classes.find((labelClass) => labelClass.key === key);
    if (event.key in steps) moveTo(active + steps[event.key]);
    else if (event.repeat) return;
    else if (chosen) classify(chosen.code);
    else if (key === "u") tickAll();
    else all.shortcuts.find(({ keys }) => keys.includes(key))?.run();
  };
  return (
    <div role="presentation" onKeyDown={onKeyDown}>
      <div className={styles.matchBar}>
        <ClassButtons choose={classify} />
        <output>{ticked.length > 0 ? `for the ${ticked.length} ticked` : "for the outlined match"}</output>
        <Button tone="quiet" shortcut="u" onClick={tickAll}>
          {ticked.length > 0 ? "Untick all" : "Tick the unlabelled"}
        </Button>
        <UndoButtons labels={all} />
      </div>
      <div className={styles.matches} style={{ gridTemplateColumns: `repeat(${COLUMNS}, minmax(0, 1fr))` }}>
        {matches.map((match, index) => {
          const series = seriesOf(project, match.seriesId);
          return (
            <label key={index} data-active={index === active}>
              <RangeThumbnail seriesId={match.seriesId} start={match.start} end={match.end} />
              <span>
                <input
                  type="checkbox"
                  ref={index === active ? takeFocus : undefined}
                  checked={ticked.includes(match)}
                  onFocus={() => setActive(index)}
                  onChange={({ target }) =>
                    setTicked(target.checked ? [...ticked, match] : ticked.filter((each) => each !== match))
                  }
                />
                {formatPercent(match.similarity)} alike {given[index] && <Verdict of={given[index]} />}
              </span>
              <small>
                {describeSeries(series)} · {formatTime(match.start, series.interval, zone)}
              </small>
            </label>
          );
        })}
      </div>
    </div>
  );
}

/** After the dialog has opened, since opening moves the focus. */
function takeFocus(input: HTMLInputElement | null): void {
  if (!input) return;
  requestAnimationFrame(() => {
    input.focus({ preventScroll: true });
    input.closest("label")?.scrollIntoView({ block: "nearest" });
  });
}

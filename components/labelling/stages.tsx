import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactNode, type Ref } from "react";
import { afterPaint } from "#components/data/after-paint.ts";
import type { SampleView, Shown, StageControls } from "#components/views/view.ts";
import styles from "./labelling.module.css";

interface Props {
  view: SampleView;
  sample: Shown;
  next: Shown | undefined;
  ref: Ref<StageControls>;
}

/** Two stages take turns. The hidden one draws the next sample ahead of time, so a key press only swaps them. */
export const Stages = memo(function Stages({ view, sample, next, ref }: Props): ReactNode {
  const [{ drawn, front }, setTurn] = useState({ drawn: [sample, next], front: 0 });
  const back = 1 - front;
  if (drawn[front] !== sample) setTurn({ drawn: drawn.with(back, sample), front: back });
  // Being inert restyles all that a stage holds, so that follows the swap by a frame.
  const [awake, setAwake] = useState(0);
  useEffect(() => {
    let current = true;
    void afterPaint().then(() => {
      if (!current) return;
      setAwake(front);
      if (next) setTurn((turn) => ({ ...turn, drawn: turn.drawn.with(1 - turn.front, next) }));
    });
    return () => void (current = false);
  }, [sample, next, front]);

  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.closest("[inert]")) shown.current?.focus();
  }, [awake]);
  return drawn.map((each, place) => {
    const isFront = place === front;
    return (
      <div
        key={place}
        ref={isFront ? shown : undefined}
        className={styles.turn}
        tabIndex={-1}
        inert={place !== awake}
        aria-hidden={!isFront}
        data-sample={isFront ? sample.id : undefined}
      >
        {each && <view.Stage sample={each} ref={isFront ? ref : undefined} />}
      </div>
    );
  });
});

import type { ReactNode } from "react";
import { Verdict } from "#components/edits/controls.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import { votersOf, type Ballot } from "#lib/tasks/ballots.ts";
import { ClassList } from "./class-list.tsx";
import styles from "./team.module.css";

const titles = { open: "Open", settled: "Settled" };
export type Shelf = keyof typeof titles;

/** Only this many on either side of the active one are drawn. */
const REACH = 100;

interface Props {
  shelves: Record<Shelf, Ballot[]>;
  shelf: Shelf;
  onShelf: (shelf: Shelf) => void;
  active: number;
  onMove: (index: number) => void;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function DisputeList({ shelves, shelf, onShelf, active, onMove }: Props): ReactNode {
  const from = Math.max(0, active - REACH);
  return (
    <section className={styles.list} aria-label="Disputes">
      <Row>
        {(["open", "settled"] as const).map((each) => (
          <Button key={each} tone="quiet" aria-pressed={each === shelf} onClick={() => onShelf(each)}>
            {titles[each]} {formatCount(shelves[each].length)}
          </Button>
        ))}
      </Row>
      <ol>
        {shelves[shelf].slice(from, active + REACH).map((ballot, offset) => (
          <li key={ballot.latest.sample.id}>
            <button
              type="button"
              ref={from + offset === active ? reveal : undefined}
              aria-current={from + offset === active}
              onClick={() => onMove(from + offset)}
            >
              <small>{from + offset + 1}</small>
              {ballot.ruling ? (
                <Verdict of={ballot.ruling} />
              ) : (
                <ClassList codes={votersOf(ballot).map(({ classCode }) => classCode)} />
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

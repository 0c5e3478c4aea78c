import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Option } from "#components/ui/field.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import { askAgain, doubts } from "#lib/api/endpoints/upkeep.ts";
import { Doubt } from "#lib/schemas/second-look.ts";

const AT_ONCE = 30;

const titles: Record<Doubt, string> = {
  "likely-wrong": "Likely wrong",
  unsure: "Marked unsure",
  redefined: "Older than their class's definition",
  stale: "Over 90 days old",
};

export function SecondLookCard(): ReactNode {
  const { id, settings } = useProject();
  const ask = useAction(askAgain);
  const change = useAction(changeProject);
  return (
    <Card
      title="A second look"
      intro="These samples come back in the queue, unmarked and without your first answer."
    >
      <Loaded query={useApi(doubts, { id })}>
        {({ sampleIds, waiting, consistency: { repeats, agreed } }) => (
          <>
            <table>
              <tbody>
                {Doubt.options.map((doubt) => (
                  <tr key={doubt}>
                    <th scope="row">{titles[doubt]}</th>
                    <td className="number">{formatCount(sampleIds[doubt].length)}</td>
                    <td className="number" aria-label="Actions">
                      <OnlyFor circle="reviewers">
                        <Button
                          disabled={sampleIds[doubt].length === 0}
                          onClick={() => ask.mutate({ id, body: { doubt, count: AT_ONCE } })}
                        >
                          {sampleIds[doubt].length > AT_ONCE ? `Ask ${AT_ONCE} again` : "Ask again"}
                        </Button>
                      </OnlyFor>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            {waiting > 0 && <output>{formatCount(waiting)} waiting in the queue.</output>}
            <OnlyFor circle="owners">
              <Option
                label="Repeat one sample in 25, to measure your consistency"
                hint={
                  repeats > 0
                    ? `You gave the same class in ${agreed} of ${repeats} repeats.`
                    : "A repeat changes no label."
                }
                defaultChecked={settings.repeats}
                onChange={({ target }) =>
                  change.mutate({ id, body: { settings: { repeats: target.checked } } })
                }
              />
            </OnlyFor>
          </>
        )}
      </Loaded>
      <ErrorNotice error={ask.error ?? change.error} />
    </Card>
  );
}

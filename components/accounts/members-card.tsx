import type { ReactNode } from "react";
import { useAction, useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { changeRole, listMembers } from "#lib/api/endpoints/accounts.ts";
import { PROJECT_ROLES } from "#lib/schemas/access.ts";
import { RoleSelect } from "./role-select.tsx";

const NONE = "not in the project";

export function MembersCard(): ReactNode {
  const { id } = useProject();
  const { data: { members = [] } = {}, error } = useApi(listMembers, { id });
  const change = useAction(changeRole);
  return (
    <Card
      title="Members"
      intro="Analysts label, and see only their own answers. Reviewers also see everybody's, and settle disputes. Viewers read and export. Owners do everything."
    >
      <ErrorNotice error={error ?? change.error} />
      <table>
        <tbody>
          {members.map(({ name, email, role, projectRole }) => (
            <tr key={email}>
              <th scope="row">{name}</th>
              <td>{email}</td>
              <td className="number">
                {role === "administrator" ? (
                  "owner, as an administrator"
                ) : (
                  <RoleSelect
                    of={name}
                    roles={[...PROJECT_ROLES, NONE]}
                    value={projectRole ?? NONE}
                    onChange={(chosen) =>
                      change.mutate({ id, body: { email, role: chosen === NONE ? null : chosen } })
                    }
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { useAction, useApi } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, Field, Fields } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card, Page, Row } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/accounts.ts";
import { SERVER_ROLES, type ServerRole } from "#lib/schemas/access.ts";
import type { Account, Invitation } from "#lib/schemas/accounts.ts";
import styles from "./accounts.module.css";
import { RoleSelect } from "./role-select.tsx";
import { SecretDialog } from "./secret-dialog.tsx";

const summaries: Record<ServerRole, string> = {
  member: "Sees the projects that they are added to.",
  manager: "Also imports market data and makes projects.",
  administrator: "Also keeps the accounts, and owns every project.",
};

export function PeoplePage(): ReactNode {
  return (
    <Page title="People" intro="Who may sign in. An owner adds them to a project in its settings.">
      <Loaded query={useApi(api.listAccounts, {})}>
        {({ accounts }) => (
          <>
            <InviteCard />
            <AccountsCard accounts={accounts} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function LinkDialog({ name, link, onClose }: { name: string; link: string; onClose: () => void }): ReactNode {
  return (
    <SecretDialog title={`Link for ${name}`} secret={location.origin + link} onClose={onClose}>
      Pass it on privately. It sets the account&apos;s password, and works once, within three days.
    </SecretDialog>
  );
}

function InviteCard(): ReactNode {
  const blank: Invitation = { name: "", email: "", role: "member" };
  const [body, setBody] = useState(blank);
  const invite = useAction(api.invite, () => setBody(blank));
  return (
    <Card title="Invite">
      <Form onSubmit={() => invite.mutate({ body })}>
        <Fields>
          <Field label="Name" hint="Signs their labels, so it cannot change.">
            <input
              required
              value={body.name}
              onChange={({ target }) => setBody({ ...body, name: target.value })}
            />
          </Field>
          <Field label="Email address" hint="For signing in. No mail is sent.">
            <input
              required
              type="email"
              value={body.email}
              onChange={({ target }) => setBody({ ...body, email: target.value })}
            />
          </Field>
          <ChoiceField
            label="Role"
            choices={SERVER_ROLES.map((name) => ({ name, summary: summaries[name] }))}
            value={body.role}
            onChange={(role) => setBody({ ...body, role })}
          />
        </Fields>
        <ErrorNotice error={invite.error} />
        <Row>
          <Button type="submit" tone="primary">
            Make an invitation
          </Button>
        </Row>
      </Form>
      {invite.data && <LinkDialog {...invite.data} onClose={invite.reset} />}
    </Card>
  );
}

function AccountsCard({ accounts }: { accounts: Account[] }): ReactNode {
  const change = useAction(api.changeAccount);
  const relink = useAction(api.createPasswordLink);
  const relinked = accounts.find(({ id }) => id === relink.variables?.id);
  return (
    <Card title="Accounts" intro="Disabling one ends its sessions, tokens and links. Its labels stay.">
      <ErrorNotice error={change.error ?? relink.error} />
      <table>
        <thead>
          <tr>
            <th>Name</th>
            <th>Email address</th>
            <th>Role</th>
            <th>State</th>
            <th className="number">Access</th>
          </tr>
        </thead>
        <tbody>
          {accounts.map(({ id, name, email, role, state }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{email}</td>
              <td>
                <RoleSelect
                  of={name}
                  roles={SERVER_ROLES}
                  value={role}
                  onChange={(chosen) => change.mutate({ id, body: { role: chosen } })}
                />
              </td>
              <td>{state}</td>
              <td className={styles.actions} aria-label="Actions">
                <Row>
                  <Button tone="quiet" disabled={state === "disabled"} onClick={() => relink.mutate({ id })}>
                    {state === "invited" ? "New invitation" : "Reset password"}
                  </Button>
                  <Button
                    tone="quiet"
                    onClick={() => change.mutate({ id, body: { disabled: state !== "disabled" } })}
                  >
                    {state === "disabled" ? "Enable" : "Disable"}
                  </Button>
                </Row>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {relink.data && relinked && (
        <LinkDialog name={relinked.name} link={relink.data.link} onClose={relink.reset} />
      )}
    </Card>
  );
}

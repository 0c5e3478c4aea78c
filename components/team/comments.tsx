import { useState, type ReactNode, type Ref } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { useAction, useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatTime } from "#components/ui/format.ts";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { addComment, listComments } from "#lib/api/endpoints/team.ts";
import { MINUTE } from "#lib/market/time.ts";
import { LONGEST_COMMENT } from "#lib/schemas/comments.ts";
import styles from "./team.module.css";

const REFRESH_MS = 5000;

export function Comments({ sampleId, ref }: { sampleId: string; ref: Ref<HTMLTextAreaElement> }): ReactNode {
  const { id } = useProject();
  const { data, error } = useApi(listComments, { id, sampleId }, { refetchInterval: REFRESH_MS });
  // By sample, so that moving on neither loses a draft nor posts it to another.
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const text = drafts[sampleId] ?? "";
  const setText = (draft: string): void => setDrafts((before) => ({ ...before, [sampleId]: draft }));
  const add = useAction(addComment);
  const send = (): void => {
    if (text.trim() && !add.isPending)
      add.mutate({ id, sampleId, body: { id: crypto.randomUUID(), text } }, { onSuccess: () => setText("") });
  };
  return (
    <section className={styles.comments} aria-label="Comments">
      <h2>Comments</h2>
      {data?.comments.length === 0 && <small>None yet. Analysts never see them.</small>}
      {data?.comments.map((comment) => (
        <article key={comment.id}>
          <small>
            {comment.author} · {formatTime(comment.createdAt, MINUTE)} UTC
          </small>
          <p>{comment.text}</p>
        </article>
      ))}
      <ErrorNotice error={error ?? add.error} />
      {useAmong("reviewers") && (
        <Form onSubmit={send}>
          <textarea
            ref={ref}
            aria-label="Comment"
            placeholder="Comment (N)"
            rows={3}
            maxLength={LONGEST_COMMENT}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) => {
              const sends = event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing;
              if (sends) send();
              if (!sends && event.key !== "Escape") return;
              event.preventDefault();
              event.currentTarget.blur();
            }}
          />
          <Button type="submit" disabled={!text.trim() || add.isPending}>
            Add the comment
          </Button>
        </Form>
      )}
    </section>
  );
}

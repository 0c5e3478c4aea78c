-- Written by hand: it changes rows, and no table.

-- An entry used to replace whatever came before it, whoever had made that.
UPDATE "LabelEntry" SET "settles" = true WHERE EXISTS (
  SELECT 1 FROM "LabelEntry" AS earlier
  WHERE earlier."sampleId" = "LabelEntry"."sampleId" AND earlier."position" < "LabelEntry"."position"
    AND earlier."analyst" <> "LabelEntry"."analyst"
);

-- What was handed out and not answered is offered again, unless its label was deleted.
INSERT INTO "Seat" ("projectId", "sampleId", "kind", "heldUntil")
SELECT "Sample"."projectId", "Sample"."id", IIF(latest."position" IS NULL, 'first', 'again'),
  '1970-01-01T00:00:00.000+00:00'
FROM "Sample" LEFT JOIN "LabelEntry" AS latest
  ON latest."position" = (SELECT max("position") FROM "LabelEntry" WHERE "sampleId" = "Sample"."id")
WHERE "state" = 'served' AND (latest."kind" = 'undo' AND latest."hindsight") IS NOT true
ORDER BY "turn";

UPDATE "Project" SET "settings" = json_insert("settings", '$.overlap', 0, '$.overlapAnalysts', 3);
UPDATE "Round" SET "settings" = json_insert("settings", '$.overlap', 0, '$.overlapAnalysts', 3);

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "symbol" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "interval" REAL NOT NULL,
    "count" INTEGER NOT NULL,
    "firstTime" REAL NOT NULL,
    "lastTime" REAL NOT NULL,
    "breaks" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "rewrites" INTEGER NOT NULL DEFAULT 0,
    "following" BOOLEAN NOT NULL DEFAULT false,
    "followError" TEXT,
    "createdAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "CandleChunk" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "stagedBy" TEXT NOT NULL,
    "time" BLOB NOT NULL,
    "open" BLOB NOT NULL,
    "high" BLOB NOT NULL,
    "low" BLOB NOT NULL,
    "close" BLOB NOT NULL,
    "volume" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "SeriesChunk" (
    "chunkId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "seriesId" TEXT NOT NULL,
    "firstTime" REAL NOT NULL,
    "lastTime" REAL NOT NULL,
    "count" INTEGER NOT NULL,
    CONSTRAINT "SeriesChunk_chunkId_fkey" FOREIGN KEY ("chunkId") REFERENCES "CandleChunk" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SeriesChunk_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "task" TEXT NOT NULL,
    "window" INTEGER NOT NULL,
    "cut" REAL NOT NULL,
    "seed" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "rule" JSONB,
    "createdAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "ProjectSeries" (
    "projectId" TEXT NOT NULL,
    "seriesId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "seenUntil" REAL NOT NULL,

    PRIMARY KEY ("projectId", "seriesId"),
    CONSTRAINT "ProjectSeries_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ProjectSeries_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CutMove" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "projectId" TEXT NOT NULL,
    "logPosition" INTEGER NOT NULL,
    "previous" REAL NOT NULL,
    "cut" REAL NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "CutMove_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LabelClass" (
    "projectId" TEXT NOT NULL,
    "code" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "formerNames" JSONB NOT NULL,
    "colour" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "definition" TEXT NOT NULL,
    "definedAt" REAL NOT NULL,
    "mirror" INTEGER,
    "examples" JSONB NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "mergedInto" INTEGER,

    PRIMARY KEY ("projectId", "code"),
    CONSTRAINT "LabelClass_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sample" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "seriesId" TEXT NOT NULL,
    "start" REAL NOT NULL,
    "end" REAL NOT NULL,
    "knownAt" REAL NOT NULL,
    "role" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,
    "roundId" INTEGER,
    "reason" JSONB,
    "guess" INTEGER,
    "guessConfidence" REAL,
    "stratum" INTEGER,
    "drawProbability" REAL,
    "turn" INTEGER,
    "askedAgain" TEXT,
    "holder" TEXT,
    "heldUntil" REAL,
    CONSTRAINT "Sample_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Sample_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Sample_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LabelEntry" (
    "position" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "sampleId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "classCode" INTEGER,
    "value" REAL,
    "start" REAL NOT NULL,
    "end" REAL NOT NULL,
    "knownAt" REAL NOT NULL,
    "hindsight" BOOLEAN NOT NULL,
    "source" TEXT NOT NULL,
    "analyst" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "labelledAt" REAL NOT NULL,
    "durationMs" REAL,
    CONSTRAINT "LabelEntry_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabelEntry_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Round" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "projectId" TEXT NOT NULL,
    "logPosition" INTEGER NOT NULL,
    "cut" REAL NOT NULL,
    "seed" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "Round_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "progress" REAL NOT NULL DEFAULT 0,
    "result" JSONB,
    "errorCode" TEXT,
    "errorMessage" TEXT,
    "createdAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" REAL NOT NULL,
    "manifest" JSONB,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "Snapshot_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SnapshotPart" (
    "snapshotId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("snapshotId", "position"),
    CONSTRAINT "SnapshotPart_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "CandleChunk_stagedBy_idx" ON "CandleChunk"("stagedBy");

-- CreateIndex
CREATE UNIQUE INDEX "SeriesChunk_seriesId_firstTime_key" ON "SeriesChunk"("seriesId", "firstTime");

-- CreateIndex
CREATE INDEX "CutMove_projectId_idx" ON "CutMove"("projectId");

-- CreateIndex
CREATE INDEX "Sample_projectId_state_rank_idx" ON "Sample"("projectId", "state", "rank");

-- CreateIndex
CREATE INDEX "Sample_projectId_askedAgain_idx" ON "Sample"("projectId", "askedAgain");

-- CreateIndex
CREATE INDEX "Sample_roundId_idx" ON "Sample"("roundId");

-- CreateIndex
CREATE UNIQUE INDEX "Sample_projectId_turn_key" ON "Sample"("projectId", "turn");

-- CreateIndex
CREATE UNIQUE INDEX "LabelEntry_id_key" ON "LabelEntry"("id");

-- CreateIndex
CREATE INDEX "LabelEntry_projectId_position_idx" ON "LabelEntry"("projectId", "position");

-- CreateIndex
CREATE INDEX "LabelEntry_sampleId_idx" ON "LabelEntry"("sampleId");

-- CreateIndex
CREATE INDEX "Round_projectId_logPosition_idx" ON "Round"("projectId", "logPosition");

-- CreateIndex
CREATE UNIQUE INDEX "Snapshot_projectId_name_key" ON "Snapshot"("projectId", "name");


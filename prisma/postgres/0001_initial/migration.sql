-- CreateEnum
CREATE TYPE "SampleRole" AS ENUM ('train', 'test', 'free');

-- CreateEnum
CREATE TYPE "SampleState" AS ENUM ('queued', 'served', 'answered');

-- CreateEnum
CREATE TYPE "SeatKind" AS ENUM ('first', 'again', 'repeat');

-- CreateEnum
CREATE TYPE "EntryKind" AS ENUM ('label', 'skip', 'unsure', 'undo');

-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('running', 'done', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "ServerRole" AS ENUM ('member', 'manager', 'administrator');

-- CreateEnum
CREATE TYPE "ProjectRole" AS ENUM ('owner', 'reviewer', 'analyst', 'viewer');

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL DEFAULT 'candles',
    "symbol" TEXT COLLATE "C" NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "interval" DOUBLE PRECISION NOT NULL,
    "count" INTEGER NOT NULL,
    "firstTime" DOUBLE PRECISION NOT NULL,
    "lastTime" DOUBLE PRECISION NOT NULL,
    "breaks" JSON NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "rewrites" INTEGER NOT NULL DEFAULT 0,
    "following" BOOLEAN NOT NULL DEFAULT false,
    "followError" TEXT COLLATE "C",
    "stagedBy" TEXT COLLATE "C",
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CandleChunk" (
    "id" SERIAL NOT NULL,
    "stagedBy" TEXT COLLATE "C" NOT NULL,
    "time" BYTEA NOT NULL,
    "open" BYTEA,
    "high" BYTEA,
    "low" BYTEA,
    "close" BYTEA,
    "volume" BYTEA,
    "price" BYTEA,
    "size" BYTEA,
    "side" BYTEA,
    "inferred" BYTEA,
    "tradeId" BYTEA,
    "text" BYTEA,
    "symbol" BYTEA,
    "source" BYTEA,
    "link" BYTEA,

    CONSTRAINT "CandleChunk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeriesChunk" (
    "chunkId" INTEGER NOT NULL,
    "seriesId" TEXT COLLATE "C" NOT NULL,
    "firstTime" DOUBLE PRECISION NOT NULL,
    "lastTime" DOUBLE PRECISION NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "SeriesChunk_pkey" PRIMARY KEY ("chunkId")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "task" TEXT COLLATE "C" NOT NULL,
    "window" INTEGER NOT NULL,
    "cut" DOUBLE PRECISION NOT NULL,
    "seed" INTEGER NOT NULL,
    "settings" JSON NOT NULL,
    "rule" JSON,
    "stagedBy" TEXT COLLATE "C",
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProjectSeries" (
    "projectId" TEXT COLLATE "C" NOT NULL,
    "seriesId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "seenUntil" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ProjectSeries_pkey" PRIMARY KEY ("projectId","seriesId")
);

-- CreateTable
CREATE TABLE "CutMove" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "logPosition" INTEGER NOT NULL,
    "previous" DOUBLE PRECISION NOT NULL,
    "cut" DOUBLE PRECISION NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "CutMove_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LabelClass" (
    "projectId" TEXT COLLATE "C" NOT NULL,
    "code" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "formerNames" JSON NOT NULL,
    "colour" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "definition" TEXT COLLATE "C" NOT NULL,
    "definedAt" DOUBLE PRECISION NOT NULL,
    "mirror" INTEGER,
    "examples" JSON NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "mergedInto" INTEGER,

    CONSTRAINT "LabelClass_pkey" PRIMARY KEY ("projectId","code")
);

-- CreateTable
CREATE TABLE "Sample" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "seriesId" TEXT COLLATE "C" NOT NULL,
    "start" DOUBLE PRECISION NOT NULL,
    "end" DOUBLE PRECISION NOT NULL,
    "key" TEXT COLLATE "C",
    "knownAt" DOUBLE PRECISION NOT NULL,
    "role" "SampleRole" NOT NULL,
    "state" "SampleState" NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,
    "roundId" INTEGER,
    "reason" JSON,
    "guess" INTEGER,
    "guessConfidence" DOUBLE PRECISION,
    "marks" JSON,
    "stratum" INTEGER,
    "drawProbability" DOUBLE PRECISION,
    "turn" INTEGER,
    "askedAgain" TEXT COLLATE "C",

    CONSTRAINT "Sample_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sampleId" TEXT COLLATE "C" NOT NULL,
    "kind" "SeatKind" NOT NULL DEFAULT 'first',
    "analyst" TEXT COLLATE "C",
    "holder" TEXT COLLATE "C",
    "heldUntil" TIMESTAMP(3),

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sampleId" TEXT COLLATE "C" NOT NULL,
    "author" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LabelEntry" (
    "position" SERIAL NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sampleId" TEXT COLLATE "C" NOT NULL,
    "kind" "EntryKind" NOT NULL,
    "classCode" INTEGER,
    "value" DOUBLE PRECISION,
    "start" DOUBLE PRECISION NOT NULL,
    "end" DOUBLE PRECISION NOT NULL,
    "knownAt" DOUBLE PRECISION NOT NULL,
    "hindsight" BOOLEAN NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "analyst" TEXT COLLATE "C" NOT NULL,
    "settles" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT COLLATE "C" NOT NULL,
    "labelledAt" DOUBLE PRECISION NOT NULL,
    "durationMs" DOUBLE PRECISION,

    CONSTRAINT "LabelEntry_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "Round" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "logPosition" INTEGER NOT NULL,
    "cut" DOUBLE PRECISION NOT NULL,
    "seed" INTEGER NOT NULL,
    "settings" JSON NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "state" "JobState" NOT NULL,
    "pid" INTEGER NOT NULL,
    "cancelAsked" BOOLEAN NOT NULL DEFAULT false,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "result" JSON,
    "errorCode" TEXT COLLATE "C",
    "errorMessage" TEXT COLLATE "C",
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScratchPart" (
    "name" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ScratchPart_pkey" PRIMARY KEY ("name","position")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "size" DOUBLE PRECISION NOT NULL,
    "manifest" JSON,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SnapshotPart" (
    "snapshotId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "SnapshotPart_pkey" PRIMARY KEY ("snapshotId","position")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT COLLATE "C",
    "role" "ServerRole" NOT NULL DEFAULT 'member',
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "founder" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "token" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT COLLATE "C",
    "userAgent" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Credential" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "providerId" TEXT COLLATE "C" NOT NULL,
    "password" TEXT COLLATE "C",
    "accessToken" TEXT COLLATE "C",
    "refreshToken" TEXT COLLATE "C",
    "idToken" TEXT COLLATE "C",
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Credential_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT COLLATE "C" NOT NULL,
    "identifier" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PasswordTry" (
    "id" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "address" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "PasswordTry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "role" "ProjectRole" NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("userId","projectId")
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CandleChunk_stagedBy_idx" ON "CandleChunk"("stagedBy");

-- CreateIndex
CREATE INDEX "SeriesChunk_seriesId_firstTime_chunkId_idx" ON "SeriesChunk"("seriesId", "firstTime", "chunkId");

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
CREATE INDEX "Seat_projectId_heldUntil_idx" ON "Seat"("projectId", "heldUntil");

-- CreateIndex
CREATE INDEX "Seat_sampleId_idx" ON "Seat"("sampleId");

-- CreateIndex
CREATE INDEX "Comment_projectId_idx" ON "Comment"("projectId");

-- CreateIndex
CREATE INDEX "Comment_sampleId_idx" ON "Comment"("sampleId");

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

-- CreateIndex
CREATE UNIQUE INDEX "User_name_key" ON "User"("name");

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Credential_userId_idx" ON "Credential"("userId");

-- CreateIndex
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "Token_userId_idx" ON "Token"("userId");

-- CreateIndex
CREATE INDEX "Membership_projectId_idx" ON "Membership"("projectId");

-- AddForeignKey
ALTER TABLE "SeriesChunk" ADD CONSTRAINT "SeriesChunk_chunkId_fkey" FOREIGN KEY ("chunkId") REFERENCES "CandleChunk"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "SeriesChunk" ADD CONSTRAINT "SeriesChunk_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "ProjectSeries" ADD CONSTRAINT "ProjectSeries_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "ProjectSeries" ADD CONSTRAINT "ProjectSeries_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE RESTRICT ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "CutMove" ADD CONSTRAINT "CutMove_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "LabelClass" ADD CONSTRAINT "LabelClass_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Sample" ADD CONSTRAINT "Sample_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Sample" ADD CONSTRAINT "Sample_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE RESTRICT ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Sample" ADD CONSTRAINT "Sample_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "LabelEntry" ADD CONSTRAINT "LabelEntry_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "LabelEntry" ADD CONSTRAINT "LabelEntry_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "SnapshotPart" ADD CONSTRAINT "SnapshotPart_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Credential" ADD CONSTRAINT "Credential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- DropIndex
DROP INDEX "SeriesChunk_seriesId_firstTime_key";

-- AlterTable
ALTER TABLE "Project" ADD COLUMN "stagedBy" TEXT;

-- CreateTable
CREATE TABLE "Seat" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "projectId" TEXT NOT NULL,
    "sampleId" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'first',
    "analyst" TEXT,
    "holder" TEXT,
    "heldUntil" DATETIME,
    CONSTRAINT "Seat_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Seat_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sampleId" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "Comment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ScratchPart" (
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BLOB NOT NULL,
    "createdAt" REAL NOT NULL,

    PRIMARY KEY ("name", "position")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL DEFAULT 'member',
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "founder" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Credential" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Credential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "Token_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PasswordTry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "createdAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "role" TEXT NOT NULL,

    PRIMARY KEY ("userId", "projectId"),
    CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "createdAt" REAL NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Series" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL DEFAULT 'candles',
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
    "stagedBy" TEXT,
    "createdAt" REAL NOT NULL
);
INSERT INTO "new_Series" ("breaks", "count", "createdAt", "firstTime", "followError", "following", "id", "interval", "lastTime", "revision", "rewrites", "source", "symbol") SELECT "breaks", "count", "createdAt", "firstTime", "followError", "following", "id", "interval", "lastTime", "revision", "rewrites", "source", "symbol" FROM "Series";
DROP TABLE "Series";
ALTER TABLE "new_Series" RENAME TO "Series";
CREATE TABLE "new_CandleChunk" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "stagedBy" TEXT NOT NULL,
    "time" BLOB NOT NULL,
    "open" BLOB,
    "high" BLOB,
    "low" BLOB,
    "close" BLOB,
    "volume" BLOB,
    "price" BLOB,
    "size" BLOB,
    "side" BLOB,
    "inferred" BLOB,
    "tradeId" BLOB,
    "text" BLOB,
    "symbol" BLOB,
    "source" BLOB,
    "link" BLOB
);
INSERT INTO "new_CandleChunk" ("close", "high", "id", "low", "open", "stagedBy", "time", "volume") SELECT "close", "high", "id", "low", "open", "stagedBy", "time", "volume" FROM "CandleChunk";
DROP TABLE "CandleChunk";
ALTER TABLE "new_CandleChunk" RENAME TO "CandleChunk";
CREATE INDEX "CandleChunk_stagedBy_idx" ON "CandleChunk"("stagedBy");
CREATE TABLE "new_Sample" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "seriesId" TEXT NOT NULL,
    "start" REAL NOT NULL,
    "end" REAL NOT NULL,
    "key" TEXT,
    "knownAt" REAL NOT NULL,
    "role" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,
    "roundId" INTEGER,
    "reason" JSONB,
    "guess" INTEGER,
    "guessConfidence" REAL,
    "marks" JSONB,
    "stratum" INTEGER,
    "drawProbability" REAL,
    "turn" INTEGER,
    "askedAgain" TEXT,
    CONSTRAINT "Sample_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Sample_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Sample_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Sample" ("askedAgain", "drawProbability", "end", "guess", "guessConfidence", "id", "knownAt", "projectId", "rank", "reason", "role", "roundId", "seriesId", "start", "state", "stratum", "turn") SELECT "askedAgain", "drawProbability", "end", "guess", "guessConfidence", "id", "knownAt", "projectId", "rank", "reason", "role", "roundId", "seriesId", "start", "state", "stratum", "turn" FROM "Sample";
DROP TABLE "Sample";
ALTER TABLE "new_Sample" RENAME TO "Sample";
CREATE INDEX "Sample_projectId_state_rank_idx" ON "Sample"("projectId", "state", "rank");
CREATE INDEX "Sample_projectId_askedAgain_idx" ON "Sample"("projectId", "askedAgain");
CREATE INDEX "Sample_roundId_idx" ON "Sample"("roundId");
CREATE UNIQUE INDEX "Sample_projectId_turn_key" ON "Sample"("projectId", "turn");
CREATE TABLE "new_LabelEntry" (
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
    "settles" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT NOT NULL,
    "labelledAt" REAL NOT NULL,
    "durationMs" REAL,
    CONSTRAINT "LabelEntry_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabelEntry_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Sample" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_LabelEntry" ("analyst", "classCode", "durationMs", "end", "hindsight", "id", "kind", "knownAt", "labelledAt", "note", "position", "projectId", "sampleId", "source", "start", "value") SELECT "analyst", "classCode", "durationMs", "end", "hindsight", "id", "kind", "knownAt", "labelledAt", "note", "position", "projectId", "sampleId", "source", "start", "value" FROM "LabelEntry";
DROP TABLE "LabelEntry";
ALTER TABLE "new_LabelEntry" RENAME TO "LabelEntry";
CREATE UNIQUE INDEX "LabelEntry_id_key" ON "LabelEntry"("id");
CREATE INDEX "LabelEntry_projectId_position_idx" ON "LabelEntry"("projectId", "position");
CREATE INDEX "LabelEntry_sampleId_idx" ON "LabelEntry"("sampleId");
CREATE TABLE "new_Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "cancelAsked" BOOLEAN NOT NULL DEFAULT false,
    "progress" REAL NOT NULL DEFAULT 0,
    "result" JSONB,
    "errorCode" TEXT,
    "errorMessage" TEXT,
    "createdAt" REAL NOT NULL
);
INSERT INTO "new_Job" ("createdAt", "errorCode", "errorMessage", "id", "kind", "pid", "progress", "result", "state") SELECT "createdAt", "errorCode", "errorMessage", "id", "kind", "pid", "progress", "result", "state" FROM "Job";
DROP TABLE "Job";
ALTER TABLE "new_Job" RENAME TO "Job";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Seat_projectId_heldUntil_idx" ON "Seat"("projectId", "heldUntil");

-- CreateIndex
CREATE INDEX "Seat_sampleId_idx" ON "Seat"("sampleId");

-- CreateIndex
CREATE INDEX "Comment_projectId_idx" ON "Comment"("projectId");

-- CreateIndex
CREATE INDEX "Comment_sampleId_idx" ON "Comment"("sampleId");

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

-- CreateIndex
CREATE INDEX "SeriesChunk_seriesId_firstTime_chunkId_idx" ON "SeriesChunk"("seriesId", "firstTime", "chunkId");


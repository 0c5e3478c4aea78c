-- AlterTable
ALTER TABLE "Sample" ADD COLUMN "key" TEXT;


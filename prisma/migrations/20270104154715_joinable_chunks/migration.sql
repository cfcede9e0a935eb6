-- AlterTable
ALTER TABLE "File" ADD COLUMN     "chunkCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "crc32" BIGINT;

UPDATE "File" SET "chunkCount" = (SELECT count(*) FROM "FileChunk" WHERE "fileId" = "File".id);

-- DropIndex
DROP INDEX "AuditEntry_recordType_recordId_at_id_idx";

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "signature" BYTEA;

-- AlterTable
ALTER TABLE "Role" ADD COLUMN     "passwordOnly" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "passwordOnly" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Staff" ADD COLUMN     "deleted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "email" TEXT,
ADD COLUMN     "lastSignInAt" TIMESTAMPTZ(3),
ADD COLUMN     "positionId" UUID;

-- CreateTable
CREATE TABLE "Position" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Position_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditUnsealed" (
    "id" BIGINT NOT NULL,

    CONSTRAINT "AuditUnsealed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditSeal" (
    "number" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "ids" BIGINT[],
    "nonces" BYTEA NOT NULL,
    "signature" BYTEA NOT NULL,

    CONSTRAINT "AuditSeal_pkey" PRIMARY KEY ("number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Position_name_key" ON "Position"("name");

-- CreateIndex
CREATE INDEX "AuditEntry_recordType_at_id_idx" ON "AuditEntry"("recordType", "at", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_recordId_at_id_idx" ON "AuditEntry"("recordId", "at", "id");

-- AddForeignKey
ALTER TABLE "Staff" ADD CONSTRAINT "Staff_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditSeal"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A row enters the queue in its own transaction, so the sealer sees it however late that commits.
CREATE FUNCTION queue_for_sealing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "AuditUnsealed" SELECT id FROM added;
  RETURN NULL;
END $$;

CREATE TRIGGER queue_for_sealing AFTER INSERT ON "AuditEntry" REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION queue_for_sealing();

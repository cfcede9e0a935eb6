-- AlterTable
ALTER TABLE "File" ADD COLUMN     "periodFrom" TEXT,
ADD COLUMN     "periodTo" TEXT,
ADD COLUMN     "restored" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "roleId" TEXT,
ADD COLUMN     "satang" BIGINT,
ADD COLUMN     "settled" BOOLEAN NOT NULL DEFAULT false,
ALTER COLUMN "ownerId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "FileDownload" (
    "fileId" UUID NOT NULL,
    "username" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "FileDownload_pkey" PRIMARY KEY ("fileId","username")
);

-- CreateTable
CREATE TABLE "PayoutBatch" (
    "id" UUID NOT NULL,
    "number" SERIAL NOT NULL,
    "layout" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'awaiting',
    "revision" INTEGER NOT NULL DEFAULT 1,
    "cutOff" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,
    "satang" BIGINT NOT NULL,
    "makerId" UUID NOT NULL,
    "maker" TEXT NOT NULL,
    "prepareJobId" UUID NOT NULL,
    "approverId" UUID,
    "approver" TEXT,
    "approvedAt" TIMESTAMPTZ(3),
    "effectiveDay" TEXT,
    "jobId" UUID,
    "fileId" UUID,
    "bankReference" TEXT,
    "settledBy" TEXT,
    "settledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PayoutBatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PayoutItem" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "transactionId" TEXT NOT NULL,
    "claim" TEXT,
    "batchId" UUID,
    "state" TEXT NOT NULL,
    "reason" TEXT,
    "note" TEXT,
    "sent" BOOLEAN NOT NULL DEFAULT false,
    "transactionNo" TEXT,
    "orderNo" TEXT,
    "supplierId" TEXT,
    "supplier" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "satang" BIGINT NOT NULL,
    "bank" TEXT,
    "payee" BYTEA NOT NULL,
    "accountKey" TEXT NOT NULL,
    "accountChange" TEXT,
    "previousAccount" TEXT,
    "proposal" TEXT,
    "proposedById" UUID,
    "proposedBy" TEXT,
    "decidedById" UUID,
    "decidedBy" TEXT,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PayoutItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PayoutExport" (
    "id" SERIAL NOT NULL,
    "batchId" UUID NOT NULL,
    "source" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'wanted',
    "name" TEXT,
    "bytes" BYTEA,
    "failure" JSONB,

    CONSTRAINT "PayoutExport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PayoutHold" (
    "supplierId" TEXT NOT NULL,
    "supplier" TEXT,
    "note" TEXT NOT NULL,
    "heldBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PayoutHold_pkey" PRIMARY KEY ("supplierId")
);

-- CreateTable
CREATE TABLE "Reconciliation" (
    "day" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),
    "checked" INTEGER NOT NULL DEFAULT 0,
    "copy" TEXT,
    "failure" JSONB,

    CONSTRAINT "Reconciliation_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "PayoutFinding" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "transactionNo" TEXT,
    "orderNo" TEXT,
    "supplier" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "satang" BIGINT NOT NULL,

    CONSTRAINT "PayoutFinding_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SavedView" (
    "id" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "owner" TEXT NOT NULL,
    "list" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "filters" JSONB NOT NULL,
    "columns" TEXT[],
    "roleId" TEXT,

    CONSTRAINT "SavedView_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Schedule" (
    "id" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "owner" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "viewId" UUID,
    "format" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "roleId" TEXT,
    "cadence" TEXT NOT NULL,
    "weekday" INTEGER NOT NULL,
    "monthDay" INTEGER NOT NULL,
    "time" TEXT NOT NULL,
    "nextRunAt" TIMESTAMPTZ(3),
    "failure" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Schedule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScheduleRun" (
    "id" UUID NOT NULL,
    "scheduleId" UUID NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "manual" BOOLEAN NOT NULL,
    "periodFrom" TEXT,
    "periodTo" TEXT,
    "jobId" UUID NOT NULL,

    CONSTRAINT "ScheduleRun_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "PayoutBatch_number_key" ON "PayoutBatch"("number");

-- CreateIndex
CREATE UNIQUE INDEX "PayoutBatch_fileId_key" ON "PayoutBatch"("fileId");

-- CreateIndex
CREATE INDEX "PayoutBatch_state_idx" ON "PayoutBatch"("state");

-- CreateIndex
CREATE UNIQUE INDEX "PayoutItem_claim_key" ON "PayoutItem"("claim");

-- CreateIndex
CREATE INDEX "PayoutItem_batchId_state_startedAt_idx" ON "PayoutItem"("batchId", "state", "startedAt");

-- CreateIndex
CREATE INDEX "PayoutItem_state_idx" ON "PayoutItem"("state");

-- CreateIndex
CREATE INDEX "PayoutItem_supplierId_updatedAt_idx" ON "PayoutItem"("supplierId", "updatedAt");

-- CreateIndex
CREATE INDEX "PayoutExport_batchId_idx" ON "PayoutExport"("batchId");

-- CreateIndex
CREATE INDEX "SavedView_roleId_idx" ON "SavedView"("roleId");

-- CreateIndex
CREATE UNIQUE INDEX "SavedView_ownerId_list_name_key" ON "SavedView"("ownerId", "list", "name");

-- CreateIndex
CREATE INDEX "Schedule_nextRunAt_idx" ON "Schedule"("nextRunAt");

-- CreateIndex
CREATE UNIQUE INDEX "ScheduleRun_scheduleId_dueAt_manual_key" ON "ScheduleRun"("scheduleId", "dueAt", "manual");

-- AddForeignKey
ALTER TABLE "FileDownload" ADD CONSTRAINT "FileDownload_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "File"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PayoutBatch" ADD CONSTRAINT "PayoutBatch_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "File"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PayoutItem" ADD CONSTRAINT "PayoutItem_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "PayoutBatch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PayoutExport" ADD CONSTRAINT "PayoutExport_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "PayoutBatch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScheduleRun" ADD CONSTRAINT "ScheduleRun_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES "Schedule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What pay-outs promise, whoever asks.
ALTER TABLE "PayoutBatch"
  ADD CONSTRAINT second_person CHECK ("approverId" <> "makerId"),
  ADD CONSTRAINT approved CHECK (state IN ('awaiting', 'cancelled') OR ("approverId" IS NOT NULL AND "effectiveDay" IS NOT NULL)),
  ADD CONSTRAINT file_when_released CHECK ((state IN ('released', 'settled')) = ("fileId" IS NOT NULL));

ALTER TABLE "PayoutItem"
  ADD CONSTRAINT claimed CHECK (claim IS NOT DISTINCT FROM CASE WHEN state <> 'released' THEN "transactionId" END),
  ADD CONSTRAINT explained CHECK (state <> 'exception' OR reason IS NOT NULL),
  ADD CONSTRAINT payable CHECK (state NOT IN ('listed', 'sending', 'unknown', 'marked', 'paid') OR ("batchId" IS NOT NULL AND satang > 0)),
  ADD CONSTRAINT second_person CHECK ("decidedById" <> "proposedById"),
  ADD CONSTRAINT decided CHECK (state <> 'paid-elsewhere' OR "decidedById" IS NOT NULL);

CREATE FUNCTION guard_payout_item() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (NEW."transactionId", NEW."batchId", NEW.satang, NEW."accountKey", NEW.payee)
      IS DISTINCT FROM (OLD."transactionId", OLD."batchId", OLD.satang, OLD."accountKey", OLD.payee) THEN
    RAISE EXCEPTION 'What a pay-out item pays, and in which batch, never changes';
  END IF;
  IF NOT (CASE OLD.state || ' ' || NEW.state
    WHEN 'listed sending' THEN NOT OLD.sent AND EXISTS (SELECT FROM "PayoutBatch" WHERE id = OLD."batchId" AND state = 'marking')
    WHEN 'listed marked' THEN OLD.sent
    WHEN 'listed released' THEN NOT OLD.sent
    WHEN 'marked exception' THEN NEW.reason IN ('rejected', 'restored')
    ELSE OLD.state || ' ' || NEW.state IN ('listed exception', 'sending listed', 'sending unknown', 'sending marked',
      'sending exception', 'unknown marked', 'unknown exception', 'marked paid', 'exception exception',
      'exception released', 'exception paid-elsewhere', 'exception withdrawn', 'withdrawn released') END) THEN
    RAISE EXCEPTION 'This pay-out item cannot go from % to %', OLD.state, NEW.state;
  END IF;
  IF OLD.reason IN ('rejected', 'unknown', 'restored') AND (NEW.state, NEW.reason) IS DISTINCT FROM (OLD.state, OLD.reason)
      AND NEW."decidedById" IS NULL THEN
    RAISE EXCEPTION 'This exception is cleared only by a second person';
  END IF;
  NEW."updatedAt" = clock_timestamp();
  RETURN NEW;
END $$;

CREATE FUNCTION guard_payout_batch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.state <> OLD.state AND OLD.state || ' ' || NEW.state NOT IN ('awaiting approved', 'awaiting cancelled',
      'approved awaiting', 'approved cancelled', 'approved marking', 'marking cancelled', 'marking exporting',
      'exporting blocked', 'blocked exporting', 'exporting released', 'released settled',
      'exporting cancelled', 'blocked cancelled') THEN
    RAISE EXCEPTION 'A pay-out batch cannot go from % to %', OLD.state, NEW.state;
  END IF;
  IF OLD."fileId" <> NEW."fileId" THEN
    RAISE EXCEPTION 'A pay-out batch has one file';
  END IF;
  IF NEW.state <> OLD.state AND NEW.state IN ('released', 'settled', 'cancelled') AND NOT (
    SELECT CASE WHEN NEW.state = 'released'
      THEN coalesce(every(state = 'marked') AND count(*) = NEW.count AND sum(satang) = NEW.satang, false)
      ELSE count(*) = 0 END
    FROM "PayoutItem" WHERE "batchId" = NEW.id AND state IN ('listed', 'sending', 'unknown', 'marked')) THEN
    RAISE EXCEPTION 'The items of this pay-out batch do not let it be %', NEW.state;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER guarded BEFORE UPDATE ON "PayoutItem" FOR EACH ROW EXECUTE FUNCTION guard_payout_item();
CREATE TRIGGER guarded BEFORE UPDATE ON "PayoutBatch" FOR EACH ROW EXECUTE FUNCTION guard_payout_batch();
CREATE TRIGGER kept BEFORE DELETE OR TRUNCATE ON "PayoutItem" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Pay-outs go on only in the database that recorded them. A dump's rows come back under other transaction ids,
-- another cluster has another identifier, and recovery from WAL starts another timeline.
CREATE FUNCTION database_history() RETURNS text LANGUAGE sql AS $$
  SELECT system_identifier || ' ' || left(pg_walfile_name(pg_current_wal_lsn()), 8) || ' ' FROM pg_control_system()
$$;

CREATE FUNCTION record_payouts_database() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "Setting" VALUES ('payouts-database', to_jsonb(database_history() || pg_current_xact_id()::xid::text))
  ON CONFLICT (name) DO UPDATE SET value = excluded.value;
END $$;

CREATE FUNCTION payouts_freeze(OUT frozen boolean, OUT copy text) LANGUAGE plpgsql AS $$
DECLARE
  recorded text;
  writer text;
BEGIN
  SELECT value #>> '{}', xmin::text INTO recorded, writer FROM "Setting" WHERE name = 'payouts-database';
  copy := database_history() || coalesce(writer, 'none');
  frozen := recorded IS DISTINCT FROM copy;
END $$;

SELECT record_payouts_database();

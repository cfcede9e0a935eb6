-- Made-up data, written by write.ts. Never edit it.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';


CREATE TYPE public."CouponBatchState" AS ENUM (
    'waiting',
    'unknown',
    'given',
    'notGiven'
);


CREATE TYPE public."HelpAudience" AS ENUM (
    'groceries',
    'suppliers',
    'employees'
);


CREATE TYPE public."HelpLevel" AS ENUM (
    'title',
    'sub',
    'article'
);


CREATE TYPE public."HelpState" AS ENUM (
    'draft',
    'published'
);


CREATE TYPE public."JobState" AS ENUM (
    'queued',
    'running',
    'done',
    'failed',
    'cancelled'
);


CREATE FUNCTION public.database_history() RETURNS text
    LANGUAGE sql
    AS $$
  SELECT system_identifier || ' ' || left(pg_walfile_name(pg_current_wal_lsn()), 8) || ' ' FROM pg_control_system()
$$;


CREATE FUNCTION public.guard_payout_batch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


CREATE FUNCTION public.guard_payout_item() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
      AND (NEW.state, NEW.reason) IS DISTINCT FROM ('exception', 'restored') AND NEW."decidedById" IS NULL THEN
    RAISE EXCEPTION 'This exception is cleared only by a second person';
  END IF;
  NEW."updatedAt" = clock_timestamp();
  RETURN NEW;
END $$;


CREATE FUNCTION public.payouts_freeze(OUT frozen boolean, OUT copy text) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
  recorded text;
  writer text;
BEGIN
  SELECT value #>> '{}', xmin::text INTO recorded, writer FROM "Setting" WHERE name = 'payouts-database';
  copy := database_history() || coalesce(writer, 'none');
  frozen := recorded IS DISTINCT FROM copy;
END $$;


CREATE FUNCTION public.queue_for_sealing() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO "AuditUnsealed" SELECT id FROM added;
  RETURN NULL;
END $$;


CREATE FUNCTION public.record_payouts_database() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO "Setting" VALUES ('payouts-database', to_jsonb(database_history() || pg_current_xact_id()::xid::text))
  ON CONFLICT (name) DO UPDATE SET value = excluded.value;
END $$;


CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public."AdvertDay" (
    day text NOT NULL,
    app text NOT NULL,
    channel text NOT NULL,
    visits integer NOT NULL
);


CREATE TABLE public."AdvertVisit" (
    id text NOT NULL,
    app text NOT NULL,
    channel text NOT NULL,
    at timestamp(3) with time zone
);


CREATE TABLE public."AuditEntry" (
    id bigint NOT NULL,
    at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    "actorId" uuid,
    actor text,
    action text NOT NULL,
    "recordType" text NOT NULL,
    "recordId" text,
    "recordName" text,
    outcome text NOT NULL,
    changes jsonb NOT NULL,
    facts jsonb NOT NULL,
    "requestId" text NOT NULL,
    ip text,
    "userAgent" text,
    "intentId" bigint,
    signature bytea
);


CREATE SEQUENCE public."AuditEntry_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public."AuditEntry_id_seq" OWNED BY public."AuditEntry".id;


CREATE TABLE public."AuditSeal" (
    number integer NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    ids bigint[],
    nonces bytea NOT NULL,
    signature bytea NOT NULL
);


CREATE TABLE public."AuditUnsealed" (
    id bigint NOT NULL
);


CREATE TABLE public."Batch" (
    id uuid NOT NULL,
    "ownerId" uuid NOT NULL,
    kind text NOT NULL,
    title jsonb NOT NULL,
    "jobId" uuid,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."BatchItem" (
    "batchId" uuid NOT NULL,
    "position" integer NOT NULL,
    state text NOT NULL,
    sent boolean DEFAULT false NOT NULL,
    "supplierId" text,
    plan json NOT NULL,
    failure jsonb
);


CREATE TABLE public."CouponBatch" (
    id uuid NOT NULL,
    "couponId" text NOT NULL,
    "assignmentId" text NOT NULL,
    "jobId" uuid NOT NULL,
    "assignedBy" text NOT NULL,
    "shopIds" text[],
    shops integer NOT NULL,
    state public."CouponBatchState" DEFAULT 'waiting'::public."CouponBatchState" NOT NULL,
    failure jsonb,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "sentAt" timestamp(3) with time zone
);


CREATE TABLE public."File" (
    id uuid NOT NULL,
    "ownerId" uuid,
    kind text NOT NULL,
    name text NOT NULL,
    "contentType" text NOT NULL,
    permissions text[],
    ready boolean DEFAULT false NOT NULL,
    rows integer,
    size integer DEFAULT 0 NOT NULL,
    sha256 text DEFAULT ''::text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "expiresAt" timestamp(3) with time zone,
    "periodFrom" text,
    "periodTo" text,
    restored boolean DEFAULT false NOT NULL,
    "roleId" text,
    satang bigint,
    settled boolean DEFAULT false NOT NULL
);


CREATE TABLE public."FileChunk" (
    "fileId" uuid NOT NULL,
    index integer NOT NULL,
    bytes bytea NOT NULL
);


CREATE TABLE public."FileDownload" (
    "fileId" uuid NOT NULL,
    username text NOT NULL,
    at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."HelpEntry" (
    id uuid NOT NULL,
    audience public."HelpAudience" NOT NULL,
    level public."HelpLevel" NOT NULL,
    "parentId" uuid,
    "position" integer NOT NULL,
    "titleEn" text NOT NULL,
    "titleTh" text NOT NULL,
    "bodyEn" text NOT NULL,
    "bodyTh" text NOT NULL,
    "escapedEn" text NOT NULL,
    "escapedTh" text NOT NULL,
    "searchText" text NOT NULL,
    state public."HelpState" NOT NULL,
    "updatedAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "requestKey" text
);


CREATE TABLE public."IndexPass" (
    name text NOT NULL,
    "asOf" timestamp(3) with time zone,
    "runningUntil" timestamp(3) with time zone,
    done integer DEFAULT 0 NOT NULL,
    failure jsonb,
    total integer
);


CREATE TABLE public."IndexedGrocery" (
    id text NOT NULL,
    "nameKey" text COLLATE pg_catalog."C",
    pairs integer[],
    record jsonb,
    "writtenAt" timestamp(3) with time zone,
    gone boolean DEFAULT false NOT NULL
);


CREATE TABLE public."IndexedOrder" (
    id text NOT NULL,
    day date NOT NULL,
    "orderNo" text,
    "placedAt" timestamp(3) with time zone,
    state text,
    "groceryId" text,
    grocery text,
    "supplierId" text,
    supplier text,
    province text,
    "dueAt" timestamp(3) with time zone,
    "deliveredAt" timestamp(3) with time zone,
    subtotal numeric(18,2),
    "shippingFee" numeric(18,2),
    discount numeric(18,2),
    "paymentFee" numeric(18,2),
    total numeric(18,2)
);


CREATE TABLE public."IndexedProduct" (
    id text NOT NULL,
    "nameKey" text COLLATE pg_catalog."C",
    barcode text COLLATE pg_catalog."C",
    "writtenAt" timestamp(3) with time zone,
    gone boolean DEFAULT false NOT NULL,
    pairs integer[],
    record jsonb
);


CREATE TABLE public."IndexedSupplier" (
    id text NOT NULL,
    "nameKey" text COLLATE pg_catalog."C",
    pairs integer[],
    record jsonb,
    "writtenAt" timestamp(3) with time zone,
    gone boolean DEFAULT false NOT NULL
);


CREATE TABLE public."IndexedTransaction" (
    id text NOT NULL,
    day date NOT NULL,
    "transactionNo" text,
    type text NOT NULL,
    "statusCode" text,
    status text,
    "orderId" text,
    "orderNo" text,
    "supplierId" text,
    "groceryId" text,
    name text,
    "startedAt" timestamp(3) with time zone NOT NULL,
    "endedAt" timestamp(3) with time zone,
    amount numeric(18,2) NOT NULL,
    "productDiscount" numeric(18,2) NOT NULL,
    "shippingFee" numeric(18,2) NOT NULL,
    "shippingDiscount" numeric(18,2) NOT NULL,
    "serviceCharge" numeric(18,2) NOT NULL,
    "paymentFee" numeric(18,2) NOT NULL,
    total numeric(18,2) NOT NULL
);


CREATE TABLE public."Invitation" (
    "staffId" uuid NOT NULL,
    "tokenHash" text NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


CREATE TABLE public."Job" (
    id uuid NOT NULL,
    kind text NOT NULL,
    "ownerId" uuid NOT NULL,
    title jsonb NOT NULL,
    input jsonb NOT NULL,
    permissions text[],
    "requestId" text NOT NULL,
    state public."JobState" DEFAULT 'queued'::public."JobState" NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    "leaseUntil" timestamp(3) with time zone,
    done integer DEFAULT 0 NOT NULL,
    total integer,
    failure jsonb,
    "fileId" uuid,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "finishedAt" timestamp(3) with time zone,
    "retriedAfter" integer DEFAULT 0 NOT NULL,
    "startedAt" timestamp(3) with time zone
);


CREATE TABLE public."LedgerDay" (
    ledger text NOT NULL,
    day date NOT NULL,
    "asOf" timestamp(3) with time zone NOT NULL,
    version uuid NOT NULL,
    rows integer NOT NULL,
    totals jsonb NOT NULL,
    groups jsonb NOT NULL
);


CREATE TABLE public."LedgerPass" (
    ledger text NOT NULL,
    reach text NOT NULL,
    "asOf" timestamp(3) with time zone,
    began timestamp(3) with time zone,
    cursor text,
    done integer DEFAULT 0 NOT NULL,
    total integer,
    "busyUntil" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    failure jsonb,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."Lookup" (
    name text NOT NULL,
    items jsonb,
    version integer DEFAULT 1 NOT NULL,
    "loadedVersion" integer DEFAULT 0 NOT NULL,
    "loadedAt" timestamp(3) with time zone
);


CREATE TABLE public."MenuEntry" (
    id text NOT NULL,
    "parentId" text,
    "titleEn" text NOT NULL,
    "titleTh" text NOT NULL,
    icon text,
    "allowedRoles" text[],
    "createdAt" timestamp(3) with time zone NOT NULL
);


CREATE TABLE public."PayoutBatch" (
    id uuid NOT NULL,
    number integer NOT NULL,
    layout text NOT NULL,
    state text DEFAULT 'awaiting'::text NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    "cutOff" timestamp(3) with time zone NOT NULL,
    count integer NOT NULL,
    satang bigint NOT NULL,
    "makerId" uuid NOT NULL,
    maker text NOT NULL,
    "prepareJobId" uuid NOT NULL,
    "approverId" uuid,
    approver text,
    "approvedAt" timestamp(3) with time zone,
    "effectiveDay" text,
    "jobId" uuid,
    "fileId" uuid,
    "bankReference" text,
    "settledBy" text,
    "settledAt" timestamp(3) with time zone,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT approved CHECK (((state = ANY (ARRAY['awaiting'::text, 'cancelled'::text])) OR (("approverId" IS NOT NULL) AND ("effectiveDay" IS NOT NULL)))),
    CONSTRAINT file_when_released CHECK (((state = ANY (ARRAY['released'::text, 'settled'::text])) = ("fileId" IS NOT NULL))),
    CONSTRAINT second_person CHECK (("approverId" <> "makerId"))
);


CREATE SEQUENCE public."PayoutBatch_number_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public."PayoutBatch_number_seq" OWNED BY public."PayoutBatch".number;


CREATE TABLE public."PayoutExport" (
    id integer NOT NULL,
    "batchId" uuid NOT NULL,
    source text NOT NULL,
    state text DEFAULT 'wanted'::text NOT NULL,
    name text,
    bytes bytea,
    failure jsonb
);


CREATE SEQUENCE public."PayoutExport_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public."PayoutExport_id_seq" OWNED BY public."PayoutExport".id;


CREATE TABLE public."PayoutFinding" (
    id text NOT NULL,
    kind text NOT NULL,
    "transactionNo" text,
    "orderNo" text,
    supplier text,
    "startedAt" timestamp(3) with time zone NOT NULL,
    satang bigint NOT NULL
);


CREATE TABLE public."PayoutHold" (
    "supplierId" text NOT NULL,
    supplier text,
    note text NOT NULL,
    "heldBy" text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."PayoutItem" (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "transactionId" text NOT NULL,
    claim text,
    "batchId" uuid,
    state text NOT NULL,
    reason text,
    note text,
    sent boolean DEFAULT false NOT NULL,
    "transactionNo" text,
    "orderNo" text,
    "supplierId" text,
    supplier text,
    "startedAt" timestamp(3) with time zone NOT NULL,
    satang bigint NOT NULL,
    bank text,
    payee bytea NOT NULL,
    "accountKey" text NOT NULL,
    "accountChange" text,
    "previousAccount" text,
    proposal text,
    "proposedById" uuid,
    "proposedBy" text,
    "decidedById" uuid,
    "decidedBy" text,
    "updatedAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT claimed CHECK ((NOT (claim IS DISTINCT FROM
CASE
    WHEN (state <> 'released'::text) THEN "transactionId"
    ELSE NULL::text
END))),
    CONSTRAINT decided CHECK (((state <> 'paid-elsewhere'::text) OR ("decidedById" IS NOT NULL))),
    CONSTRAINT explained CHECK (((state <> 'exception'::text) OR (reason IS NOT NULL))),
    CONSTRAINT payable CHECK (((state <> ALL (ARRAY['listed'::text, 'sending'::text, 'unknown'::text, 'marked'::text, 'paid'::text])) OR (("batchId" IS NOT NULL) AND (satang > 0)))),
    CONSTRAINT second_person CHECK (("decidedById" <> "proposedById"))
);


CREATE TABLE public."Position" (
    id uuid NOT NULL,
    name text NOT NULL
);


CREATE TABLE public."ProductChain" (
    id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    "productId" text,
    "detailId" text,
    edit jsonb NOT NULL,
    "earlierIds" text[],
    reached jsonb NOT NULL,
    cause jsonb,
    "runningUntil" timestamp(3) with time zone,
    "startedBy" text NOT NULL,
    "startedAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."Reconciliation" (
    day text NOT NULL,
    "startedAt" timestamp(3) with time zone NOT NULL,
    "finishedAt" timestamp(3) with time zone,
    checked integer DEFAULT 0 NOT NULL,
    copy text,
    failure jsonb
);


CREATE TABLE public."RecoveryCode" (
    "staffId" uuid NOT NULL,
    hash text NOT NULL
);


CREATE TABLE public."Role" (
    id text NOT NULL,
    "nameEn" text NOT NULL,
    "nameTh" text NOT NULL,
    permissions text[],
    "passwordOnly" boolean DEFAULT false NOT NULL
);


CREATE TABLE public."SavedView" (
    id uuid NOT NULL,
    "ownerId" uuid NOT NULL,
    owner text NOT NULL,
    list text NOT NULL,
    name text NOT NULL,
    filters jsonb NOT NULL,
    columns text[],
    "roleId" text
);


CREATE TABLE public."Schedule" (
    id uuid NOT NULL,
    "ownerId" uuid NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    "viewId" uuid,
    format text NOT NULL,
    language text NOT NULL,
    period text NOT NULL,
    "roleId" text,
    cadence text NOT NULL,
    weekday integer NOT NULL,
    "monthDay" integer NOT NULL,
    "time" text NOT NULL,
    "nextRunAt" timestamp(3) with time zone,
    failure jsonb,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."ScheduleRun" (
    id uuid NOT NULL,
    "scheduleId" uuid NOT NULL,
    "dueAt" timestamp(3) with time zone NOT NULL,
    manual boolean NOT NULL,
    "periodFrom" text,
    "periodTo" text,
    "jobId" uuid NOT NULL
);


CREATE TABLE public."Session" (
    id uuid NOT NULL,
    "staffId" uuid NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "lastActiveAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "verifiedAt" timestamp(3) with time zone,
    "enrolSecret" bytea,
    ip text,
    "userAgent" text,
    "passwordOnly" boolean DEFAULT false NOT NULL
);


CREATE TABLE public."Setting" (
    name text NOT NULL,
    value jsonb NOT NULL
);


CREATE TABLE public."Staff" (
    id uuid NOT NULL,
    username text NOT NULL,
    name text NOT NULL,
    "upstreamId" text,
    "passwordHash" text,
    "totpSecret" bytea,
    "totpStep" integer DEFAULT 0 NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    email text,
    "lastSignInAt" timestamp(3) with time zone,
    "positionId" uuid
);


CREATE TABLE public."StaffRole" (
    "staffId" uuid NOT NULL,
    "roleId" text NOT NULL
);


CREATE TABLE public."SupplierLock" (
    "supplierId" text NOT NULL,
    "batchId" uuid NOT NULL,
    attempt integer NOT NULL,
    "heldUntil" timestamp(3) with time zone NOT NULL
);


CREATE TABLE public."Throttle" (
    subject text NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    "lockedUntil" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public."Worker" (
    id uuid NOT NULL,
    "aliveUntil" timestamp(3) with time zone NOT NULL
);


CREATE TABLE public."WriteClaim" (
    key text NOT NULL,
    token uuid NOT NULL,
    fingerprint text,
    "intentId" bigint,
    ending jsonb,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


ALTER TABLE ONLY public."AuditEntry" ALTER COLUMN id SET DEFAULT nextval('public."AuditEntry_id_seq"'::regclass);


ALTER TABLE ONLY public."PayoutBatch" ALTER COLUMN number SET DEFAULT nextval('public."PayoutBatch_number_seq"'::regclass);


ALTER TABLE ONLY public."PayoutExport" ALTER COLUMN id SET DEFAULT nextval('public."PayoutExport_id_seq"'::regclass);


COPY public."AdvertDay" (day, app, channel, visits) FROM stdin;
\.


COPY public."AdvertVisit" (id, app, channel, at) FROM stdin;
\.


COPY public."AuditEntry" (id, at, "actorId", actor, action, "recordType", "recordId", "recordName", outcome, changes, facts, "requestId", ip, "userAgent", "intentId", signature) FROM stdin;
1	2027-01-04 13:40:29.102+00	\N	\N	staff.create-trial	staff	01a2e0ee-1512-7511-8404-64aa37306409	finance	done	[]	{}	13a65eb0-37df-4a5c-a7ba-9c441c7f4da4	\N	\N	\N	\\xe5d2e374d409dffd96ff377aa86a127a45950ffa7ccb752a26c08d46
2	2027-01-04 13:40:29.13+00	\N	\N	staff.create-trial	staff	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	done	[]	{}	fc9023ae-3bbc-44a9-88c0-492122a41a9b	\N	\N	\N	\\xe5d2e374ce61d126e27530d4e92f891a39b52d1e905467bba6888d2e
3	2027-01-04 13:40:29.378+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	batch.request	batch	\N	\N	done	[]	{"job": "01a2e0ee-1636-739e-a0e2-0226af899efd", "cutOff": "2026-12-30T16:59:59.999Z"}	53010a43-ed7f-4845-9b60-9f92f9c11fd0	\N	\N	\N	\\xe5d2e3748395ae937372648de2b96eac2b620ed400fc3bd6cd8e00bb
4	2027-01-04 13:40:29.454+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	view.save	view	01a2e0ee-166c-71af-8a23-62c66aeec9df	Completed pay-ins	done	[]	{"list": "/transactions/pay-in", "roleId": "finance"}	9fccc9e2-cdc4-4f89-8df8-1093e7397d2e	\N	\N	\N	\\xe5d2e374781448a30f75d5dd9a70d2ac423d9d679095e8e80c4c0a5e
5	2027-01-04 13:40:29.506+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	schedule.create	schedule	01a2e0ee-16bb-718b-875c-a3b9c89116de	Daily pay-ins	done	[{"to": "Daily pay-ins", "from": null, "field": "name"}, {"to": "export", "from": null, "field": "kind"}, {"to": "01a2e0ee-166c-71af-8a23-62c66aeec9df", "from": null, "field": "viewId"}, {"to": "xlsx", "from": null, "field": "format"}, {"to": "en", "from": null, "field": "language"}, {"to": "yesterday", "from": null, "field": "period"}, {"to": "finance", "from": null, "field": "roleId"}, {"to": "daily", "from": null, "field": "cadence"}, {"to": 1, "from": null, "field": "weekday"}, {"to": 1, "from": null, "field": "monthDay"}, {"to": "07:00", "from": null, "field": "time"}]	{}	8e6ab3b5-c9ea-4594-a35f-61c1e09e6967	\N	\N	\N	\\xe5d2e37478084a69354d20194bbad3e19567c04189df91108d9b4392
6	2027-01-04 13:40:29.561+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	pay-in.export	pay-in	\N	\N	done	[]	{"job": "01a2e0ee-16f6-7567-9370-a9cb37a39b5a", "format": "xlsx", "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "unmasked": false}	81e58ade-e687-4867-be4b-9bedc926367d	\N	\N	\N	\\xe5d2e37485811cfc9255a133eeef96812ac20fe0dba682b7d4c38464
7	2027-01-04 13:40:29.573+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	schedule.run	schedule	01a2e0ee-16bb-718b-875c-a3b9c89116de	Daily pay-ins	done	[]	{"to": "2027-01-03", "job": "01a2e0ee-16f6-7567-9370-a9cb37a39b5a", "from": "2027-01-03", "manual": true}	81e58ade-e687-4867-be4b-9bedc926367d	\N	\N	\N	\\xe5d2e3744ea0b7ff6582a2c26c3faea5e707f3e48ec4528b6bdcb260
8	2027-01-04 13:40:29.589+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	pay-out.export	pay-out	\N	\N	done	[]	{"job": "01a2e0ee-1713-705a-845d-648b36862d83", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "unmasked": false}	4e1e2eb4-b6e7-4136-b3d0-55467efea172	\N	\N	\N	\\xe5d2e3745c2710458b92c1df792df1960fee1838ebe2dab27db2d4b2
9	2027-01-04 13:40:29.777+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	batch.prepare	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	done	[]	{"count": 1, "total": "4534.74"}	53010a43-ed7f-4845-9b60-9f92f9c11fd0	\N	\N	\N	\\xe5d2e374f2f9475cf186fe589ca5134ce370d1ccd249436808a9ba58
10	2027-01-04 13:40:29.787+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	batch.prepare	batch	01a2e0ee-17da-75ae-b698-415e7df08124	PB000002	done	[]	{"count": 1, "total": "4378.34"}	53010a43-ed7f-4845-9b60-9f92f9c11fd0	\N	\N	\N	\\xe5d2e3740ec53a25131d2cd6e83ca180acc64259c0ef92dc4ab1af1e
11	2027-01-04 13:40:29.845+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.approve	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	done	[]	{"job": "01a2e0ee-1814-76bf-b777-37aeb9262818", "count": 1, "total": "4534.74", "revision": 1, "effectiveDay": "2027-01-05"}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e3745cc6c60825d28eedfb50a79ee09d1d1f5c52bb26ce6abca2
12	2027-01-04 13:40:29.898+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.mark	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	intent	[]	{"transactions": ["4451"]}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e374720d9dfebf45b52e9577402a2b0a0e74fe2dcceb83022bc1
13	2027-01-04 13:40:29.918+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.mark	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	done	[]	{"transactions": ["4451"]}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e374cf03141325ee022a34707ce5811dceedabcf514f98876e72
14	2027-01-04 13:40:29.945+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.ask	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	intent	[]	{"source": "upstream"}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e374a0964d8e3c292625caf119bc57cd3b052c0e5bb4a969430c
15	2027-01-04 13:40:29.97+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.ask	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	done	[]	{"source": "upstream"}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e374945c041d58da3327ab708651e99db1cb5c37639e140c4b3f
16	2027-01-04 13:40:29.998+00	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	batch.release	batch	01a2e0ee-17ce-71d7-a190-100b67d13281	PB000001	done	[]	{"count": 1, "total": "4534.74", "sha256": "6b8c0652eec39a6e66f4e4a531ebd587cfd7e3a28c623a11035dd0262f666f6a"}	059ef7d2-6f0e-47f6-8559-755ecf039431	\N	\N	\N	\\xe5d2e374f2dca44b112d4f6a5e577a9206ccc85c1351e9730401f6eb
17	2027-01-04 13:40:30.152+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	session.password	session	\N	\N	done	[]	{}	39f83528-0c29-4b17-bad9-99d17250bb1c	127.0.0.1	\N	\N	\\xe5d2e374a7a526d4ff35604cd98aabad44d7c8ed945ad9cfe1eb43fd
18	2027-01-04 13:40:30.184+00	01a2e0ee-1512-7511-8404-64aa37306409	finance	session.sign-in	session	\N	\N	done	[]	{"recoveryCode": false}	ae5e49b3-4c9e-44f2-9e0a-0fbbdda2c63b	127.0.0.1	\N	\N	\\xe5d2e37416cca6f7ea6c4c8248bcf57cb4453f0d10262a1e244729f4
\.


COPY public."AuditSeal" (number, at, ids, nonces, signature) FROM stdin;
1	2027-01-04 13:40:38.447+00	{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18}	\\xd409dffd96ff377ace61d126e27530d48395ae937372648d781448a30f75d5dd78084a69354d201985811cfc9255a1334ea0b7ff6582a2c25c2710458b92c1dff2f9475cf186fe580ec53a25131d2cd65cc6c60825d28eed720d9dfebf45b52ecf03141325ee022aa0964d8e3c292625945c041d58da3327f2dca44b112d4f6aa7a526d4ff35604c16cca6f7ea6c4c82	\\xe5d2e374e86fb5aca696cdc310b7eab046fcb0fd55289dd106e6af90
\.


COPY public."AuditUnsealed" (id) FROM stdin;
\.


COPY public."Batch" (id, "ownerId", kind, title, "jobId", "createdAt") FROM stdin;
\.


COPY public."BatchItem" ("batchId", "position", state, sent, "supplierId", plan, failure) FROM stdin;
\.


COPY public."CouponBatch" (id, "couponId", "assignmentId", "jobId", "assignedBy", "shopIds", shops, state, failure, "createdAt", "sentAt") FROM stdin;
\.


COPY public."File" (id, "ownerId", kind, name, "contentType", permissions, ready, rows, size, sha256, "createdAt", "expiresAt", "periodFrom", "periodTo", restored, "roleId", satang, settled) FROM stdin;
01a2e0ee-1732-7785-9d30-b9a38f4c4f28	01a2e0ee-1512-7511-8404-64aa37306409	export	Daily_pay-ins_2027-01-03.xlsx	application/vnd.openxmlformats-officedocument.spreadsheetml.sheet	{transactions.read}	t	0	2574	ca395c3959485ec1c14edb9cb8753eb1f607ce677225a2bbc34b7374b5a92636	2027-01-04 13:40:29.618+00	2027-02-03 13:40:29.603+00	2027-01-03	2027-01-03	f	finance	0	f
01a2e0ee-1769-74a7-ba64-96022fee0e1e	01a2e0ee-1512-7511-8404-64aa37306409	export	Pay-outs_2027-01-04_204029.csv	text/csv; charset=utf-8	{transactions.read}	t	0	251	c92007e97d890ed6d3afd1e8aa42cef48c6ff04b9f3b15c577819e77fc8f8276	2027-01-04 13:40:29.673+00	2027-02-03 13:40:29.672+00	2026-12-27	2026-12-28	f	\N	0	f
01a2e0ee-189a-77ac-8d3f-24ca7dff9ae7	\N	bank	KBANK_DCT_20270104204029.txt	text/plain; charset=windows-874	{payouts.download}	t	1	669	6b8c0652eec39a6e66f4e4a531ebd587cfd7e3a28c623a11035dd0262f666f6a	2027-01-04 13:40:29.978+00	\N	2026-12-29	2026-12-29	f	\N	453474	f
\.


COPY public."FileChunk" ("fileId", index, bytes) FROM stdin;
01a2e0ee-1732-7785-9d30-b9a38f4c4f28	0	\\x01938bf683fc77540db25256e07ad50e91779a9ec4ef6cef4edc488e989f0c2f5381986de6f55759ee0448915984310300bb0e5f167e823cf5c83777c12675175a49b9f7b88a90e28274acf4e8e0c026469822df492dff6e234924519437ff59e7634293d59d2ec274fa91191127f33dfc68001702f06a48942a435aab11d24defdbf12061a99cc9af0f55f8310439198032354498d5d4b7f317148d976d38cab8548fedff22f087481658d226b893b55a10ce244d09a97785bb37ef5063f1d18ff2285f11d940f6c02232f4db77909e27081fc2d4ad3ce2f0e72c97a326bc87f4634dfdbf45c5c57a538826f3eeadf69cfe08198d783474e8fe3d7818af662cd587cd875a96f1c139d5f8783a6510024247a7f0de5e512be6fab6f015c95c0ef2bd73d92eec49e0fcb3dd75ca984165b0642c25cf2799600e1f0bf98a213518e26f0cd139c28692fc346d453fc91150646af6ac4e407750f9dbd0e706b2ccb1c0b10f5aa059527ec4c80bef57bc29485e8f67b88b042389f568c60a3714ff6d48d629531b7430e2ffdd26694ebf5d46bb0abd678f859f58eb90b6ba0d7340d41b1ede6b73ab5c4a712b5ae9810a65f8cabf901637aa75ded2f50744600bd11eaf6684dbfe3782d2b342a34ad16663ac0ffd4b4f518001fca3ce342206971389dd149eb8865ec75f20a46fd8e4c6f380d459f6df6183c88d7d5c9f85563a1f1e390c7f9505d7c6cce8dbc80f8c5de2c5ee520f5cd79fafbdb25124891d5e095019aeebd6d9ac155df351a819480ab2f146c5ddea491d2e377010dd445c38c50e79fe0dfdc3e0c7254b00acb141c4ab0bc66343522a7060c37e681f2d02ed98a420b3911d4df2a9fdf5062ad84a25349df8c039348ed21f9cbb3423e3fc381510660800998353d3216d75bb2e9ea8e5a57bcdc70f0ce3f26facc9cf97513e6e22b2bf64ac16672c2ccc4cac6cf306915d167ef59decce963f20ab3fff307b232a83e909392dee2e40404ae1b45077315ca3ed72e50d43835063a694790234a5f8279f46d7b305195ccfacb7b7f545d85b277ed3004247f43fae9f75d6743ee005e346719899adfa1a85812afb1f65a6108379c64471df3a9063fb49ba894e0f4d8aa5cb17f2d18b2633e5a2b5648f4047f324b4809218ddb21a33c5812132e5909ae03943ac48d209f45ba00aea9c0b5669ef045da5fccc25cb80d7b89d880c0d5174343f21d41f831fe0c102eef297cec741d349e766045eaa877822f54b4b0d293a19fc09527621ca2b526cb2ee9c9c34631384a9d8a56425bf684ccadc5f62d418539d49253cbefe2d1feda013001c6a765952131197a2092c5cbe76fc12b7534bd895fc9c31b41937cf9df467009c773d184738e33db7d86d7d4956b1797627a6b732daf03be3ec8fa26479d922d43d221ebeba40502763602df5c653aaad4a6e096f8472c175582356385091c2ca664bda1b8a7cd7ce92f77fb89bd0085e2693835772e45f309967144e53440656313ddf95752d2cbce28503121c1e8dddb2e30e22f87acbe44790737341c8a5b2e5e86c28792067fe4d888fcad28601f1df5f46b4e545b332598cf4ca8d73f38e7f71f6ddf3db3fca9fa1fc7968fc8aaecf1c4269724975fdba938569e53d17a50dbc0ae714ffbbf74cf2283f406384ac0fa5239192d2fd73b9ec688fcede75455e874bc9dc4c38fe4732ec47393114d1f98a9fc1ed2e17cd191761be43ff488df24e6cbc3465e5705b390c17fb8e7eda6aec329257a1410ba7a0e1a39d509c9726866b300090d80a4c29dc51f3f559b0002fdc7799ef5cc0dacd6124ae252b463fb454c3f4de91bbc858f38e3d44495ee9f0be7504ccbcbbb71ef1bb8e17398e77d70028b198d322eb027a5b85b3a80e2da82be83f38f7146acafcb47a06dbf0dc08ccb0b0db9212f9b48fdb9128696f7e3e97bb260b633dd0942ebcd1b19af13617d1d1e6baf32751775b83dbd91f142f5da9e36f1dff8142deaebf8cbabd3cde36ce477f07f25dfbbace776f149daab64ae8c30b7ea0e1985a516e3308c6d36844d43354d5bbbdf83660c0b9b015f129b7a3958daf27decbfb511e7b41667d0e24da17f40f2712f79336395b7648b2205cc161cfb8aaa6313754f58b01669583951e51d567de9f2fa0884f6dc4b3d6a49a66c869b2b8a61460c75407c8d6f3cd7543ad71a45662baae8306175193c9f1680a79c09a9802a4ea5ad200ffb4bc25f9b066b9b5d5222312e46bbaa3d2182c2d57179fd125312e95d19870e15eca3ef3c4f35c5352a2f2bc6710d71ce80da678b207f52fb597cb175492f17f6d412b57593853a8042e46b10487537c74169f4c60f29daaa6d6dc7e546f38e52afdf856d8045a445be96ff4eae3511808b3e842cb2dc1f03d0447348ef8442329c27188c5e38ace88533f35bdcf770467ec7a42dced129fabba2385bc1c5227a6da764f8ae0c36ad1aada6b34531bcb346cb8f649cd648e9d5da36f1607c92068584d7e0a1d35b72557a8011b495812d0c503032186c3529b3d935c4eecf07b2d7bed4390e6cbac1ade93dbbc834e995067f789ccaa811c213d0a412153bfc3810443ae1a4ad16b344b529b7eb1c03ffbed5f90d82a812b398cb1aad07d74b77f9b9ebb2f3e23db033c21f337daec41ef1e075d4e641a52757554ef726f586913a2837d6746629b30761c892b2ffcccae864cb2772214e5adbab30867500a3eb8ee138ede258a391cf9ac8d6be93612b9a2d23f01e7a75a50ba7206f66d70862e009fcac198df35f791b2a3d3d98dd4e99827fcbb39e27c2f0a23417342803625149281c9ca0584a689b3a2428138035441a576c6db4763888687fc68eb2adbdffaf4471a0539e6fc8d3082bc96ab60d256bc93894d466607ecee8155a365a91da62e6c64c1d5633e2d70a5de803f8e13ec6f7c4e4be4cf1c41af6f39469b8b7de3d69cdfff65cb1ca01b00e586142f8065d43245a6aed1ca4a672cb6a60f4f530f8226dbe3dac81423c4f9c2b1a90361d80c434e9c548a41a6536a5af1d57cc44d5d4070423db143848722fa5c6cb5f96c214d0777baf5c4a219b998eb762151d8ae45d6cb38cd5b75d478617f619cd2bf83e8f45dc77b5ac813ac62acd72594288d4b7d1cbd7fbbfee24ff07854f7e24af5684057a36a36501b2a8682caec7592cdfd7bbaf7cf21f108cd06b56e6102a90e205ff28df51ea7e6f95c627a250ca5887c939e547809e205830cadcbe76d481b472d827afcbe9addd9665bd6eae2ed2ac3c4d36f99b66693aef5875de987d08b8d04f4038b610a4779b74ce1ef722a48296a19c2d0e53f104f0765a84cdbdbede1035aa65462baf894a325db5d60bf12f7b2a51b9041f8f7ba51728121b29763e52b3654db0cc24c3af3b155c846073c63b027c8403b373c9ad9efd946647023555149b6bf3cd7d9c5d94fed8644bcce9e40a4294edee9de9a347d75dab2e480652e66e42e8541eb4e909a248672e1d32fa67ddff8b677397411db3ee57c41e9af98c317ab15a5ff18d90fa9540c55b1971ebe723bf863fa79db346ec72b99285172751481408a86b21e57845e649e8faa5eaf8ee6d52aedef61d6ed2781ac1f77192250fb5fada5e0536c7327178bca4ccd7153e75084003f68ded4a7b1adbbb47e8326f2a8a39ae01249e8ede742a448b559
01a2e0ee-1769-74a7-ba64-96022fee0e1e	0	\\x01938bf683330a2de048c59051585e9a9cc20814f6d41e7c8f9dbfb66085049dd520884d8e1fbeb802036630c761032aa0c409c8f9e43d55970cc74140cb9b52fedc79ef30a9b6eefc99fbad489b114e9b6a28141e4d4a32a4f5c1fd0bf800e233e4fe878622d248ed185897177b829f2313f4e82bd93d9b839991af67f72873c1bdde0434b88ccfc2f50c5e98e9cd42b4b5a2126dc9bf2357ba57badcd9162b51a4eebd3bf92eaab9561cd33a0e3ed6a90961f437ba0eb6bec75085ce838a912d3f71f45c8c264fa10083d7c60943b1
01a2e0ee-189a-77ac-8d3f-24ca7dff9ae7	0	\\x01938bf683ec17640bf5a5f76b66917d476e7ddbad1929bde24e5c011771cfb82b94e27d6bd1add643eb06123f44071d8e1baeb17d54d6b15f58d94e16d0d9607e937c1e3f60810241761915947c69495db2aa5da38851155b19b8f55fdad23244d66e7b797848e703aa1b3918bf8d5d0a07313765be87dd363ec00e5184d77b2aabbae011dfe9a8c89412ad1a62a3d8ead64ad4efe24b55ab35f8a0a35ef67574af7bf60d6962c3b8ce4aad5725adc5a78f9d9acca391003a3787688f9678617f0e22d60dd4abdc05ab01cf50a6494dd55c68b488febffcb76864376f3ec405dfcb
\.


COPY public."FileDownload" ("fileId", username, at) FROM stdin;
\.


COPY public."HelpEntry" (id, audience, level, "parentId", "position", "titleEn", "titleTh", "bodyEn", "bodyTh", "escapedEn", "escapedTh", "searchText", state, "updatedAt", "requestKey") FROM stdin;
21bb0e19-ed6c-4f6b-b633-f75feb6eab66	employees	title	\N	0	Getting started	เริ่มต้นใช้งาน					getting started เริ่มต้นใช้งาน	published	2027-01-04 13:40:29.216+00	\N
c4e96ce8-563f-45a5-80fc-196fc1d87fce	employees	sub	21bb0e19-ed6c-4f6b-b633-f75feb6eab66	0	For everyone	สำหรับทุกคน					for everyone สำหรับทุกคน	published	2027-01-04 13:40:29.216+00	\N
0b244d8a-ecb5-4c54-8cf1-446935d85227	employees	article	c4e96ce8-563f-45a5-80fc-196fc1d87fce	0	Signing in	การเข้าสู่ระบบ	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	signing in การเข้าสู่ระบบ sign in with your username and password, then the six-digit code from your authenticator app. a session ends after 30 idle minutes, or after 10 hours. without your phone, type one of your recovery codes instead. each works once. new phone? open your account and choose move to a new phone. forgot your password? ask an admin for a new link. the menu shows only what your roles allow. the top bar switches the language and the theme. เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง หากไม่มีโทรศัพท์ ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว เปลี่ยนโทรศัพท์ เปิด บัญชีของคุณ แล้วกด ย้ายไปโทรศัพท์เครื่องใหม่ ลืมรหัสผ่าน ขอลิงก์ใหม่จากผู้ดูแลระบบ เมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	published	2027-01-04 13:40:29.216+00	\N
0abf3e70-c54f-4ab3-9666-caa60ccc55fb	employees	article	c4e96ce8-563f-45a5-80fc-196fc1d87fce	1	Lists and exports	รายการและการส่งออก	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	lists and exports รายการและการส่งออก a list keeps its filters and page in the address, so a copied link shows a colleague the same rows. days are bangkok days, and you can type either era: 15/04/2570 is 2027-04-15. set the filters. columns chooses what is shown. press export, and choose excel or csv. the file has every matching row, on all pages. download it when it is ready, or later from files. personal data is masked. if your role allows it, reveal asks for a reason and records it in the audit log. ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15 ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ คอลัมน์ กด ส่งออก แล้วเลือก excel หรือ csv ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า ไฟล์ ข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด เปิดดู และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	published	2027-01-04 13:40:29.216+00	\N
b4dd2cc5-9482-49af-adbc-6f413b4bd154	employees	article	c4e96ce8-563f-45a5-80fc-196fc1d87fce	2	When saving does not go through	เมื่อบันทึกไม่สำเร็จ	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	when saving does not go through เมื่อบันทึกไม่สำเร็จ a value is refused. the reason is beside its field, and what you typed is kept. someone else changed it. both values are shown. choose use theirs, or save again to keep yours. it may or may not be saved. the marketplace did not answer in time. look for the record in its list before you try again. ข้อมูลไม่ถูกต้อง สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย มีผู้อื่นแก้ไขก่อน ระบบจะแสดงทั้งสองค่า กด ใช้ของผู้อื่น หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ ไม่ทราบผล ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	published	2027-01-04 13:40:29.216+00	\N
f0bbf74c-21cb-4142-944e-4013e279cf14	employees	sub	21bb0e19-ed6c-4f6b-b633-f75feb6eab66	1	For admins	สำหรับผู้ดูแลระบบ					for admins สำหรับผู้ดูแลระบบ	published	2027-01-04 13:40:29.216+00	\N
e5af68c6-8dbc-41b3-bc6f-3f7e378a4336	employees	article	f0bbf74c-21cb-4142-944e-4013e279cf14	0	Invite a colleague	เชิญพนักงานใหม่	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	invite a colleague เชิญพนักงานใหม่ open staff and press invite. give their name, username and roles. you can grant only what you hold yourself. send them the link. it is shown once, and works once within 72 hours. when someone leaves, open their account and press disable. the audit log shows who did what. เปิดหน้า พนักงาน แล้วกด เชิญพนักงาน กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง เมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด ระงับบัญชี ดูว่าใครทำอะไรได้ที่ บันทึกการใช้งาน	published	2027-01-04 13:40:29.216+00	\N
d8734723-62c4-496f-823a-4eb7e2c54f9e	employees	title	\N	1	Daily tasks	งานประจำวัน					daily tasks งานประจำวัน	published	2027-01-04 13:40:29.216+00	\N
089ab377-46d4-4fd6-9b56-59946180846a	employees	sub	d8734723-62c4-496f-823a-4eb7e2c54f9e	0	Catalogue and suppliers	แคตตาล็อกและซัพพลายเออร์					catalogue and suppliers แคตตาล็อกและซัพพลายเออร์	published	2027-01-04 13:40:29.216+00	\N
90fc4f75-cc33-458b-adc8-3daecdfc0c57	employees	article	089ab377-46d4-4fd6-9b56-59946180846a	0	Add a product	เพิ่มสินค้า	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	add a product เพิ่มสินค้า open products and press add product. give its name, category, sub-category and unit. a barcode and an image help shops to find it. press save. if saving stops part way, the product is listed under incomplete changes. press resume to finish it, or discard to undo it. เปิดหน้า สินค้า แล้วกด เพิ่มสินค้า กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น กด บันทึก หากบันทึกค้างกลางทาง สินค้าจะอยู่ใน รายการที่ยังไม่สมบูรณ์ กด ทำต่อ เพื่อบันทึกให้เสร็จ หรือ ละทิ้ง เพื่อยกเลิก	published	2027-01-04 13:40:29.216+00	\N
a27fb274-4939-4580-9a5b-f1127747a36f	employees	article	089ab377-46d4-4fd6-9b56-59946180846a	1	Change a supplier’s stock	แก้ไขสต็อกของซัพพลายเออร์	1. Open [Stock](/wholesale/stock) and choose the supplier.\n2. Type over a status, quantity or price. Enter moves down, and Esc undoes the cell.\n3. Press **Save**, or Ctrl+Enter. Values that you did not edit are left as they are.\n\nFor many rows, press **Export**, edit the file, and bring it back with **Import a file**. You see each row’s change before anything is sent.	1. เปิดหน้า [สต็อกสินค้า](/wholesale/stock) แล้วเลือกซัพพลายเออร์\n2. แก้สถานะ จำนวน หรือราคาในตาราง กด Enter เพื่อเลื่อนลง และ Esc เพื่อคืนค่าเดิม\n3. กด **บันทึก** หรือ Ctrl+Enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน\n\nหากมีหลายแถว ให้กด **ส่งออก** แก้ไฟล์ แล้วกด **นำเข้าจากไฟล์** คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	1. Open [Stock](/wholesale/stock) and choose the supplier.\n2. Type over a status, quantity or price. Enter moves down, and Esc undoes the cell.\n3. Press **Save**, or Ctrl+Enter. Values that you did not edit are left as they are.\n\nFor many rows, press **Export**, edit the file, and bring it back with **Import a file**. You see each row’s change before anything is sent.	1. เปิดหน้า [สต็อกสินค้า](/wholesale/stock) แล้วเลือกซัพพลายเออร์\n2. แก้สถานะ จำนวน หรือราคาในตาราง กด Enter เพื่อเลื่อนลง และ Esc เพื่อคืนค่าเดิม\n3. กด **บันทึก** หรือ Ctrl+Enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน\n\nหากมีหลายแถว ให้กด **ส่งออก** แก้ไฟล์ แล้วกด **นำเข้าจากไฟล์** คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	change a supplier’s stock แก้ไขสต็อกของซัพพลายเออร์ open stock and choose the supplier. type over a status, quantity or price. enter moves down, and esc undoes the cell. press save, or ctrl+enter. values that you did not edit are left as they are. for many rows, press export, edit the file, and bring it back with import a file. you see each row’s change before anything is sent. เปิดหน้า สต็อกสินค้า แล้วเลือกซัพพลายเออร์ แก้สถานะ จำนวน หรือราคาในตาราง กด enter เพื่อเลื่อนลง และ esc เพื่อคืนค่าเดิม กด บันทึก หรือ ctrl+enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน หากมีหลายแถว ให้กด ส่งออก แก้ไฟล์ แล้วกด นำเข้าจากไฟล์ คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	published	2027-01-04 13:40:29.216+00	\N
ade55e30-98c3-4364-8a59-6e00e84429fb	employees	article	089ab377-46d4-4fd6-9b56-59946180846a	2	Assign products to suppliers	เพิ่มสินค้าให้ซัพพลายเออร์	1. Open [Assign products](/wholesale/ws-addproduct). Choose the suppliers, and give a quantity and a price.\n2. Tick products and press **Preview the selected**, or use **Preview all that match** or **From a file**.\n3. Check the preview, and send it. You can close the page and follow it in [Jobs](/jobs).\n\nProducts that a supplier already carries are left alone, so **Retry the failed** is safe to press.	1. เปิดหน้า [เพิ่มสินค้าให้ซัพพลายเออร์](/wholesale/ws-addproduct) เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา\n2. เลือกสินค้าแล้วกด **ดูตัวอย่างรายการที่เลือก** หรือใช้ **ดูตัวอย่างทุกรายการที่ตรงกัน** หรือ **จากไฟล์**\n3. ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ [งานเบื้องหลัง](/jobs)\n\nสินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด **ลองรายการที่ไม่สำเร็จใหม่** ได้โดยไม่เกิดรายการซ้ำ	1. Open [Assign products](/wholesale/ws-addproduct). Choose the suppliers, and give a quantity and a price.\n2. Tick products and press **Preview the selected**, or use **Preview all that match** or **From a file**.\n3. Check the preview, and send it. You can close the page and follow it in [Jobs](/jobs).\n\nProducts that a supplier already carries are left alone, so **Retry the failed** is safe to press.	1. เปิดหน้า [เพิ่มสินค้าให้ซัพพลายเออร์](/wholesale/ws-addproduct) เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา\n2. เลือกสินค้าแล้วกด **ดูตัวอย่างรายการที่เลือก** หรือใช้ **ดูตัวอย่างทุกรายการที่ตรงกัน** หรือ **จากไฟล์**\n3. ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ [งานเบื้องหลัง](/jobs)\n\nสินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด **ลองรายการที่ไม่สำเร็จใหม่** ได้โดยไม่เกิดรายการซ้ำ	assign products to suppliers เพิ่มสินค้าให้ซัพพลายเออร์ open assign products. choose the suppliers, and give a quantity and a price. tick products and press preview the selected, or use preview all that match or from a file. check the preview, and send it. you can close the page and follow it in jobs. products that a supplier already carries are left alone, so retry the failed is safe to press. เปิดหน้า เพิ่มสินค้าให้ซัพพลายเออร์ เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา เลือกสินค้าแล้วกด ดูตัวอย่างรายการที่เลือก หรือใช้ ดูตัวอย่างทุกรายการที่ตรงกัน หรือ จากไฟล์ ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ งานเบื้องหลัง สินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด ลองรายการที่ไม่สำเร็จใหม่ ได้โดยไม่เกิดรายการซ้ำ	published	2027-01-04 13:40:29.216+00	\N
b18fb59c-6a70-44d5-b128-9ed070c6779b	employees	sub	d8734723-62c4-496f-823a-4eb7e2c54f9e	1	Sales	ฝ่ายขาย					sales ฝ่ายขาย	published	2027-01-04 13:40:29.216+00	\N
86cf5b72-1367-450e-8e17-19d9a8714ca4	employees	article	b18fb59c-6a70-44d5-b128-9ed070c6779b	0	Decide a request to sell alcohol	พิจารณาคำขอขายแอลกอฮอล์	1. Open the requests of [groceries](/grocery/document?status=pending) or [suppliers](/wholesale/document?status=pending), and choose one.\n2. Press **Approve**, or write a remark and press **Refuse**. The next request opens by itself.\n\nTo decide several at once, tick them and press **Decide…**. One that a colleague decided meanwhile is skipped, and you are told.	1. เปิดคำขอของ [ร้านค้า](/grocery/document?status=pending) หรือ [ซัพพลายเออร์](/wholesale/document?status=pending) แล้วเลือกคำขอ\n2. กด **อนุมัติ** หรือกรอกหมายเหตุแล้วกด **ไม่อนุมัติ** จากนั้นคำขอถัดไปจะเปิดขึ้นเอง\n\nหากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด **พิจารณา…** คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	1. Open the requests of [groceries](/grocery/document?status=pending) or [suppliers](/wholesale/document?status=pending), and choose one.\n2. Press **Approve**, or write a remark and press **Refuse**. The next request opens by itself.\n\nTo decide several at once, tick them and press **Decide…**. One that a colleague decided meanwhile is skipped, and you are told.	1. เปิดคำขอของ [ร้านค้า](/grocery/document?status=pending) หรือ [ซัพพลายเออร์](/wholesale/document?status=pending) แล้วเลือกคำขอ\n2. กด **อนุมัติ** หรือกรอกหมายเหตุแล้วกด **ไม่อนุมัติ** จากนั้นคำขอถัดไปจะเปิดขึ้นเอง\n\nหากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด **พิจารณา…** คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	decide a request to sell alcohol พิจารณาคำขอขายแอลกอฮอล์ open the requests of groceries or suppliers, and choose one. press approve, or write a remark and press refuse. the next request opens by itself. to decide several at once, tick them and press decide…. one that a colleague decided meanwhile is skipped, and you are told. เปิดคำขอของ ร้านค้า หรือ ซัพพลายเออร์ แล้วเลือกคำขอ กด อนุมัติ หรือกรอกหมายเหตุแล้วกด ไม่อนุมัติ จากนั้นคำขอถัดไปจะเปิดขึ้นเอง หากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด พิจารณา… คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	published	2027-01-04 13:40:29.216+00	\N
7a65da45-41f9-481a-8234-a8a691a5eb9d	employees	article	b18fb59c-6a70-44d5-b128-9ed070c6779b	1	Survey a store	สำรวจร้านค้า	1. On your phone, open [Store surveys](/sales/storesurvey) and press **Add survey**.\n2. Give the store’s name and take a photo. Type a postcode or sub-district to fill in the address.\n3. Press **Save**.\n\nIf the signal drops, a new survey stays on your phone. Open **Add survey** again and save it. Logging out removes it.	1. เปิดหน้า [แบบสำรวจร้านค้า](/sales/storesurvey) ในโทรศัพท์ แล้วกด **เพิ่มแบบสำรวจ**\n2. กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่\n3. กด **บันทึก**\n\nหากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด **เพิ่มแบบสำรวจ** อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	1. On your phone, open [Store surveys](/sales/storesurvey) and press **Add survey**.\n2. Give the store’s name and take a photo. Type a postcode or sub-district to fill in the address.\n3. Press **Save**.\n\nIf the signal drops, a new survey stays on your phone. Open **Add survey** again and save it. Logging out removes it.	1. เปิดหน้า [แบบสำรวจร้านค้า](/sales/storesurvey) ในโทรศัพท์ แล้วกด **เพิ่มแบบสำรวจ**\n2. กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่\n3. กด **บันทึก**\n\nหากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด **เพิ่มแบบสำรวจ** อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	survey a store สำรวจร้านค้า on your phone, open store surveys and press add survey. give the store’s name and take a photo. type a postcode or sub-district to fill in the address. press save. if the signal drops, a new survey stays on your phone. open add survey again and save it. logging out removes it. เปิดหน้า แบบสำรวจร้านค้า ในโทรศัพท์ แล้วกด เพิ่มแบบสำรวจ กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่ กด บันทึก หากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด เพิ่มแบบสำรวจ อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	published	2027-01-04 13:40:29.216+00	\N
225ce99e-bec7-4679-bd03-bd6f2a3a28bb	employees	sub	d8734723-62c4-496f-823a-4eb7e2c54f9e	2	Finance	การเงิน					finance การเงิน	published	2027-01-04 13:40:29.216+00	\N
f4217331-2f83-4e61-a2c4-086b722f20ca	employees	article	225ce99e-bec7-4679-bd03-bd6f2a3a28bb	0	Pay suppliers	จ่ายเงินให้ซัพพลายเออร์	1. Open [Pay-out batches](/finance/payouts) and press **Prepare pay-outs**.\n2. Someone else opens each batch, checks its accounts and presses **Approve**.\n3. Once the file is verified, download it and give it to the bank, once.\n4. Press **Record the bank’s result**.\n\nWhat cannot be paid is listed under **Exceptions**, with its reason.	1. เปิดหน้า [รอบจ่าย](/finance/payouts) แล้วกด **เตรียมรอบจ่าย**\n2. ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด **อนุมัติ**\n3. เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว\n4. กด **บันทึกผลจากธนาคาร**\n\nรายการที่จ่ายไม่ได้จะอยู่ใน **รายการยกเว้น** พร้อมเหตุผล	1. Open [Pay-out batches](/finance/payouts) and press **Prepare pay-outs**.\n2. Someone else opens each batch, checks its accounts and presses **Approve**.\n3. Once the file is verified, download it and give it to the bank, once.\n4. Press **Record the bank’s result**.\n\nWhat cannot be paid is listed under **Exceptions**, with its reason.	1. เปิดหน้า [รอบจ่าย](/finance/payouts) แล้วกด **เตรียมรอบจ่าย**\n2. ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด **อนุมัติ**\n3. เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว\n4. กด **บันทึกผลจากธนาคาร**\n\nรายการที่จ่ายไม่ได้จะอยู่ใน **รายการยกเว้น** พร้อมเหตุผล	pay suppliers จ่ายเงินให้ซัพพลายเออร์ open pay-out batches and press prepare pay-outs. someone else opens each batch, checks its accounts and presses approve. once the file is verified, download it and give it to the bank, once. press record the bank’s result. what cannot be paid is listed under exceptions, with its reason. เปิดหน้า รอบจ่าย แล้วกด เตรียมรอบจ่าย ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด อนุมัติ เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว กด บันทึกผลจากธนาคาร รายการที่จ่ายไม่ได้จะอยู่ใน รายการยกเว้น พร้อมเหตุผล	published	2027-01-04 13:40:29.216+00	\N
f691815b-4c02-4482-a511-d84095dbfa28	employees	sub	d8734723-62c4-496f-823a-4eb7e2c54f9e	3	Marketing	การตลาด					marketing การตลาด	published	2027-01-04 13:40:29.216+00	\N
bf1abf27-f8c5-42c1-9cf1-75df5590c517	employees	article	f691815b-4c02-4482-a511-d84095dbfa28	0	Give shops a coupon	แจกคูปองให้ร้านค้า	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	give shops a coupon แจกคูปองให้ร้านค้า open platform coupons and press add coupon. read it in words before you save, since it cannot be edited. open the coupon. under assign to shops, pick shops, give a file, or choose every shop. press review, check the number of shops and the greatest cost, and press assign. shops that talad has already given it to are left out. if a row below says unknown, ask one of its shops, then press it arrived or it did not. เปิดหน้า คูปองแพลตฟอร์ม แล้วกด เพิ่มคูปอง อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้ เปิดคูปอง ที่ แจกให้ร้านค้า ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก ทุกร้านค้า กด ตรวจสอบ ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด แจกคูปอง ร้านที่เคยได้รับผ่าน talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า ไม่ทราบผล ให้สอบถามร้านค้า แล้วกด ได้รับแล้ว หรือ ยังไม่ได้รับ	published	2027-01-04 13:40:29.216+00	\N
85d163f9-2a1a-446c-aa0e-34e4b4cde57f	employees	article	f691815b-4c02-4482-a511-d84095dbfa28	1	Make a QR code	สร้างคิวอาร์โค้ด	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	make a qr code สร้างคิวอาร์โค้ด open the qr code maker, choose the app and the channel, and download a png, or an svg for print. make one code for each channel, so that the advertising dashboard can tell their visits apart. เปิดหน้า สร้างคิวอาร์โค้ด เลือกแอปและช่องทาง แล้วดาวน์โหลด png หรือ svg สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ แดชบอร์ดโฆษณา แยกยอดเข้าชมได้	published	2027-01-04 13:40:29.216+00	\N
\.


COPY public."IndexPass" (name, "asOf", "runningUntil", done, failure, total) FROM stdin;
\.


COPY public."IndexedGrocery" (id, "nameKey", pairs, record, "writtenAt", gone) FROM stdin;
\.


COPY public."IndexedOrder" (id, day, "orderNo", "placedAt", state, "groceryId", grocery, "supplierId", supplier, province, "dueAt", "deliveredAt", subtotal, "shippingFee", discount, "paymentFee", total) FROM stdin;
\.


COPY public."IndexedProduct" (id, "nameKey", barcode, "writtenAt", gone, pairs, record) FROM stdin;
\.


COPY public."IndexedSupplier" (id, "nameKey", pairs, record, "writtenAt", gone) FROM stdin;
\.


COPY public."IndexedTransaction" (id, day, "transactionNo", type, "statusCode", status, "orderId", "orderNo", "supplierId", "groceryId", name, "startedAt", "endedAt", amount, "productDiscount", "shippingFee", "shippingDiscount", "serviceCharge", "paymentFee", total) FROM stdin;
\.


COPY public."Invitation" ("staffId", "tokenHash", "expiresAt") FROM stdin;
\.


COPY public."Job" (id, kind, "ownerId", title, input, permissions, "requestId", state, attempt, "leaseUntil", done, total, failure, "fileId", "createdAt", "finishedAt", "retriedAfter", "startedAt") FROM stdin;
01a2e0ee-1636-739e-a0e2-0226af899efd	payout-preparation	01a2e0ee-1512-7511-8404-64aa37306409	{"en": "Prepare pay-outs", "th": "เตรียมรอบจ่าย"}	{"cutOff": "2026-12-30T16:59:59.999Z"}	{payouts.prepare}	53010a43-ed7f-4845-9b60-9f92f9c11fd0	done	1	2027-01-04 13:40:44.398+00	5	5	\N	\N	2027-01-04 13:40:29.366+00	2027-01-04 13:40:29.71+00	0	2027-01-04 13:40:29.398+00
01a2e0ee-16f6-7567-9370-a9cb37a39b5a	export	01a2e0ee-1512-7511-8404-64aa37306409	{"en": "Daily pay-ins (XLSX)", "th": "Daily pay-ins (XLSX)"}	{"list": "transactions.payIn", "name": "Daily pay-ins", "format": "xlsx", "roleId": "finance", "columns": ["transactionNo", "startedAt", "orderNo", "name", "amount", "paymentFee", "total"], "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "language": "en", "unmasked": false}	{transactions.read}	81e58ade-e687-4867-be4b-9bedc926367d	done	1	2027-01-04 13:40:44.578+00	0	0	\N	01a2e0ee-1732-7785-9d30-b9a38f4c4f28	2027-01-04 13:40:29.559+00	2027-01-04 13:40:29.731+00	0	2027-01-04 13:40:29.578+00
01a2e0ee-1713-705a-845d-648b36862d83	export	01a2e0ee-1512-7511-8404-64aa37306409	{"en": "Pay-outs (CSV)", "th": "รายการเงินออก (CSV)"}	{"list": "transactions.payOut", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "language": "en", "unmasked": false}	{transactions.read}	4e1e2eb4-b6e7-4136-b3d0-55467efea172	done	1	2027-01-04 13:40:44.663+00	0	0	\N	01a2e0ee-1769-74a7-ba64-96022fee0e1e	2027-01-04 13:40:29.587+00	2027-01-04 13:40:29.796+00	0	2027-01-04 13:40:29.663+00
01a2e0ee-1814-76bf-b777-37aeb9262818	payout-batch	01a2e0ee-153a-759a-81eb-0bd32b38b79a	{"en": "Pay-out batch PB000001", "th": "รอบจ่าย PB000001"}	{"batchId": "01a2e0ee-17ce-71d7-a190-100b67d13281"}	{payouts.approve}	059ef7d2-6f0e-47f6-8559-755ecf039431	done	1	2027-01-04 13:40:44.854+00	1	1	\N	\N	2027-01-04 13:40:29.844+00	2027-01-04 13:40:30.006+00	0	2027-01-04 13:40:29.854+00
\.


COPY public."LedgerDay" (ledger, day, "asOf", version, rows, totals, groups) FROM stdin;
\.


COPY public."LedgerPass" (ledger, reach, "asOf", began, cursor, done, total, "busyUntil", failure, "createdAt") FROM stdin;
\.


COPY public."Lookup" (name, items, version, "loadedVersion", "loadedAt") FROM stdin;
transaction-statuses	[{"id": "REFUNDED", "name": "คืนเงินแล้ว"}, {"id": "SUCCESS", "name": "ชำระเงินสำเร็จ"}, {"id": "PENDING", "name": "รอชำระเงิน"}, {"id": "READY", "name": "รอโอนเงิน"}, {"id": "ON_HOLD", "name": "ระงับการโอน"}, {"id": "WITHDRAWN", "name": "โอนเงินแล้ว"}]	1	1	2027-01-04 13:40:29.966+00
\.


COPY public."MenuEntry" (id, "parentId", "titleEn", "titleTh", icon, "allowedRoles", "createdAt") FROM stdin;
advertising	\N	Advertising	โฆษณา	megaphone	{}	1970-01-01 00:01:40+00
wholesale	\N	Wholesale	ค้าส่ง	warehouse	{}	1970-01-01 00:00:30+00
grocery	\N	Groceries	ร้านค้าปลีก	store	{}	1970-01-01 00:00:40+00
catalogue	\N	Catalogue	แคตตาล็อก	package	{}	1970-01-01 00:00:20+00
master-data	\N	Master data	ข้อมูลหลัก	database	{}	1970-01-01 00:02:00+00
marketing	\N	Marketing	การตลาด	ticket	{}	1970-01-01 00:01:30+00
help	\N	Help	ช่วยเหลือ	help	{}	1970-01-01 00:02:10+00
access	\N	Staff and access	พนักงานและสิทธิ์	shield	{}	1970-01-01 00:02:30+00
finance	\N	Finance	การเงิน	wallet	{}	1970-01-01 00:01:10+00
sales	\N	Sales	ฝ่ายขาย	chart	{}	1970-01-01 00:00:50+00
advert-dashboard	advertising	Advertising dashboard	แดชบอร์ดโฆษณา	dashboard	{}	1970-01-01 00:00:10+00
advert-visits	advertising	Advertise log	บันทึกโฆษณา	scroll	{}	1970-01-01 00:00:20+00
campaign-results	advertising	Campaign dashboard	แดชบอร์ดแคมเปญ	chart	{}	1970-01-01 00:00:30+00
campaigns	advertising	Campaigns	แคมเปญ	megaphone	{}	1970-01-01 00:00:40+00
advert-qr-code	advertising	QR code maker	สร้างคิวอาร์โค้ด	tag	{}	1970-01-01 00:00:50+00
supplier-alcohol	wholesale	Alcohol approvals	คำขอขายแอลกอฮอล์	scroll	{}	1970-01-01 00:00:20+00
grocery-alcohol	grocery	Alcohol approvals	คำขอขายแอลกอฮอล์	scroll	{}	1970-01-01 00:00:20+00
assignments	wholesale	Assign products	เพิ่มสินค้าให้ซัพพลายเออร์	package	{}	1970-01-01 00:00:14+00
audit	\N	Audit log	บันทึกการใช้งาน	scroll	{}	1970-01-01 00:02:40+00
brands	catalogue	Brands	แบรนด์	tag	{}	1970-01-01 00:00:20+00
categories	master-data	Categories	หมวดหมู่	folder	{}	1970-01-01 00:00:10+00
sub-categories	master-data	Sub-categories	หมวดหมู่ย่อย	folder	{}	1970-01-01 00:00:20+00
coupons	marketing	Platform coupons	คูปองแพลตฟอร์ม	ticket	{}	1970-01-01 00:00:10+00
promotions	marketing	Promotions	โปรโมชัน	tag	{}	1970-01-01 00:00:20+00
files	\N	Files	ไฟล์	folder	{}	1970-01-01 00:02:50+00
regions	master-data	Regions	ภาค	\N	{}	1970-01-01 00:00:40+00
provinces	master-data	Provinces	จังหวัด	\N	{}	1970-01-01 00:00:50+00
districts	master-data	Districts	อำเภอ/เขต	\N	{}	1970-01-01 00:01:00+00
sub-districts	master-data	Sub-districts	ตำบล/แขวง	\N	{}	1970-01-01 00:01:10+00
groceries	grocery	Groceries	ร้านค้าปลีก	store	{}	1970-01-01 00:00:10+00
grocery-passwords	grocery	Password reset	ตั้งรหัสผ่านใหม่	shield	{}	1970-01-01 00:00:30+00
help-groceries	help	Help for groceries	ช่วยเหลือร้านค้า	store	{}	1970-01-01 00:00:10+00
help-suppliers	help	Help for suppliers	ช่วยเหลือซัพพลายเออร์	warehouse	{}	1970-01-01 00:00:20+00
help-employees	help	Help for employees	คู่มือพนักงาน	users	{}	1970-01-01 00:00:30+00
stock-import	wholesale	Import stock	นำเข้าสต็อก	folder	{}	1970-01-01 00:00:16+00
product-import	catalogue	Import products	นำเข้าสินค้า	folder	{}	1970-01-01 00:01:30+00
jobs	\N	Jobs	งานเบื้องหลัง	list	{}	1970-01-01 00:02:45+00
units	master-data	Units	หน่วยนับ	package	{}	1970-01-01 00:00:30+00
restricted-content	master-data	Restricted content	เนื้อหาต้องห้าม	shield	{}	1970-01-01 00:01:20+00
grocery-address-types	master-data	Grocery address types	ประเภทที่อยู่ร้านค้าปลีก	list	{}	1970-01-01 00:01:30+00
grocery-business-types	master-data	Grocery business types	ประเภทธุรกิจร้านค้าปลีก	list	{}	1970-01-01 00:01:31+00
wholesale-address-types	master-data	Wholesale address types	ประเภทที่อยู่ค้าส่ง	list	{}	1970-01-01 00:01:32+00
wholesale-business-types	master-data	Wholesale business types	ประเภทธุรกิจค้าส่ง	list	{}	1970-01-01 00:01:33+00
banks	master-data	Banks	ธนาคาร	list	{}	1970-01-01 00:01:34+00
menus	access	Menus	เมนู	list	{}	1970-01-01 00:00:40+00
notices	marketing	Update notices	ประกาศอัปเดตระบบ	bell	{}	1970-01-01 00:00:40+00
orders	\N	Orders	คำสั่งซื้อ	cart	{}	1970-01-01 00:01:00+00
packages	marketing	Packages	แพ็กเกจ	package	{}	1970-01-01 00:00:30+00
finance-overview	finance	Finance overview	ภาพรวมการเงิน	dashboard	{}	1970-01-01 00:00:10+00
payouts	finance	Pay-out batches	รอบจ่าย	wallet	{}	1970-01-01 00:00:40+00
products	catalogue	Products	สินค้า	package	{}	1970-01-01 00:00:10+00
dashboard	\N	Dashboard	ภาพรวม	dashboard	{}	1970-01-01 00:00:10+00
logistics-report	\N	Logistics	การจัดส่ง	truck	{}	1970-01-01 00:01:05+00
sales-report	\N	Sales report	รายงานยอดขาย	chart	{}	1970-01-01 00:01:20+00
fees-report	finance	Fees	ค่าธรรมเนียม	chart	{}	1970-01-01 00:01:00+00
shipping-report	finance	Shipping and discounts	ค่าจัดส่งและส่วนลด	truck	{}	1970-01-01 00:01:10+00
income-report	finance	Supplier income	รายได้ซัพพลายเออร์	factory	{}	1970-01-01 00:01:20+00
roles	access	Roles	บทบาท	shield	{}	1970-01-01 00:00:30+00
store-counts	sales	Store counts	จำนวนร้านค้า	chart	{}	1970-01-01 00:00:10+00
schedules	\N	Schedules	กำหนดการ	bell	{}	1970-01-01 00:02:48+00
staff	access	Staff	พนักงาน	users	{}	1970-01-01 00:00:10+00
positions	access	Positions	ตำแหน่งงาน	tag	{}	1970-01-01 00:00:20+00
stock	wholesale	Stock	สต็อกสินค้า	warehouse	{}	1970-01-01 00:00:12+00
suppliers	wholesale	Suppliers	ซัพพลายเออร์	factory	{}	1970-01-01 00:00:10+00
support-users	access	Support users	ผู้ใช้ฝ่ายสนับสนุน	help	{}	1970-01-01 00:00:50+00
surveys	sales	Store surveys	แบบสำรวจร้านค้า	scroll	{}	1970-01-01 00:00:20+00
status	\N	System status	สถานะระบบ	settings	{}	1970-01-01 00:03:00+00
pay-in	finance	Pay-ins	รายการเงินเข้า	list	{}	1970-01-01 00:00:20+00
pay-out	finance	Pay-outs	รายการเงินออก	list	{}	1970-01-01 00:00:30+00
\.


COPY public."PayoutBatch" (id, number, layout, state, revision, "cutOff", count, satang, "makerId", maker, "prepareJobId", "approverId", approver, "approvedAt", "effectiveDay", "jobId", "fileId", "bankReference", "settledBy", "settledAt", "createdAt") FROM stdin;
01a2e0ee-17da-75ae-b698-415e7df08124	2	MCL	awaiting	1	2026-12-30 16:59:59.999+00	1	437834	01a2e0ee-1512-7511-8404-64aa37306409	finance	01a2e0ee-1636-739e-a0e2-0226af899efd	\N	\N	\N	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.786+00
01a2e0ee-17ce-71d7-a190-100b67d13281	1	DCT	released	1	2026-12-30 16:59:59.999+00	1	453474	01a2e0ee-1512-7511-8404-64aa37306409	finance	01a2e0ee-1636-739e-a0e2-0226af899efd	01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	2027-01-04 13:40:29.836+00	2027-01-05	01a2e0ee-1814-76bf-b777-37aeb9262818	01a2e0ee-189a-77ac-8d3f-24ca7dff9ae7	\N	\N	\N	2027-01-04 13:40:29.774+00
\.


COPY public."PayoutExport" (id, "batchId", source, state, name, bytes, failure) FROM stdin;
1	01a2e0ee-17ce-71d7-a190-100b67d13281	upstream	released	KBANK_DCT_20270104204029.txt	\N	\N
\.


COPY public."PayoutFinding" (id, kind, "transactionNo", "orderNo", supplier, "startedAt", satang) FROM stdin;
\.


COPY public."PayoutHold" ("supplierId", supplier, note, "heldBy", "createdAt") FROM stdin;
\.


COPY public."PayoutItem" (id, "transactionId", claim, "batchId", state, reason, note, sent, "transactionNo", "orderNo", "supplierId", supplier, "startedAt", satang, bank, payee, "accountKey", "accountChange", "previousAccount", proposal, "proposedById", "proposedBy", "decidedById", "decidedBy", "updatedAt") FROM stdin;
77e81bcb-7213-487c-a095-2714d9018243	4470	4470	01a2e0ee-17da-75ae-b698-415e7df08124	listed	\N	\N	f	TX0000004470	OD2612270002162	2	ร้านมาลีซัพพลาย	2026-12-28 17:32:59+00	437834	SCB	\\x01938bf68367dd37dbc31a3d30e4e0f8600d1da82c9655d41e7386867b3a91c0181f4de6a34c4c70821c7169b8ddd082c5fd91397470222788772d1fafb8f0d3e4b9a1e1199eb9ff2379dc5d17f93acaf7929ba1fe065c9b81e0660a213d5359237405d46df014e484cc1759291f0ddde8e174af092f3b24a78a5fb3c7e0ee03902d820752961d9a4386d49d2fc7515d002af8b760c95ebb6c3c1af7eeff7914609bf5cc5eea4bed32	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.686+00
5f77ce10-f6ee-457b-beab-691284360c67	4680	4680	\N	exception	not-positive	\N	f	TX0000004680	\N	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-29 02:00:00+00	-45000	KBANK	\\x01938bf683a2db27127ca2dc7d85df2bfa4e74c7c7eeecd3e16faf4646b891a8b82850350d6b1eea017d656af026da952ad3d8d397ff63fbfcc4633317aed323f20018ec989de9969a0fcee2e11be17706e970535cd3a05a0da7cf4c8b6a92a808b27edaeaf4797d9055893cca11e85372dadc1b39091e99f654dd8bc0b7acc4dc5c43d62159fdc81b0bb6fb3af6f540f8d86b80da36223a2d9514780051189c0d6e7c47e4c60c774c753e9849f0affdf9706ebe3b3e84cf8cf97ec4fd8cf0e3b43b74ddb8295d1f4853f23513214542aceb965b5a48c5abb134384b81e47720ea6a4bc42cd909669eec63ed1e99	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.686+00
a613fa28-cf0e-4b96-8b97-c8593deb736a	4681	4681	\N	exception	over-limit	\N	f	TX0000004681	\N	2	ร้านมาลีซัพพลาย	2026-12-29 03:00:00+00	215000000	SCB	\\x01938bf683058bdac66e1ffccc84e7ca53e8283f1ed1c5bb94c4d8e1ee97025294e5319013ee0e4afce5169798c5e43a15e085aa58ae2889fa6710f4300ce5d1e44cd5262c42a83cf9d5c495f3731686862531820b7065fc18c959195b72e8e1b7066ac039730949bb2de23e37a1eeb0f2a82c7126e7145839d52dfab90ca7c743d830f1912d0d3271fb790bf1a64bf08de3e4f5cdc285fcdfed1b971c61761b2cdad8a04238016598	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.686+00
951dd1af-8f18-4cbc-ba19-37e933fa2e85	4472	4472	\N	exception	wallet	\N	f	TX0000004472	OD2612280002164	4	บริษัท มั่งมีฟู้ดส์ เจริญศิลป์ จำกัด	2026-12-29 05:08:23+00	32093	TRUEWALLET	\\x01938bf683ece4b802fbe5a915ec9e8449bd9faa193bf305ef8669bbb88b82661689e51e1200798c944c059cd97eda8ef960f4bb1315598851464e48a467ff8147d249d551a0ba5259c6cea33c6f200d55f50a29627786b7024168593befd8365aacc2d503e50244098c813c61a3a2785d72320ad092f1943241c7f0dd7d57d2ac7c4ff6078fc9e5a2fc27779fb96cebff0876d956ebb6a9feca711b24e411932c66af4e699b2be4c5b334589d19edfa517200839780ef610abd57cc3b7d47b89abbbbfabcde7c61426ccff2d4cc34237411f47d2c854b89a0994455e50f37fa1d20	3-ljV_EWgNkKQ_Hx8DxR008TEwEMIEUM0pWrKyFVGpE	first	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.686+00
09e7200a-96fa-4130-8d7c-e5711b2935b6	4451	4451	01a2e0ee-17ce-71d7-a190-100b67d13281	marked	\N	\N	t	TX0000004451	OD2612270002143	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-28 21:58:40+00	453474	KBANK	\\x01938bf683ea05241140ecfcbf123ad06541b59b89331542b359eb60ca96d5445416df681858514a524386f482e42e74238d6448ac46f368f88c843d01f2ff27c616fd965549c864f1332331d46ee4d190d26a4c962bdeb779b17df7ccf230115e93a6cf6540df1dc72aa590a7e682f51767490bf05e53a0c05c75cca38b6482fbde38a4e99ca9d41e8bf10cfdd1eee6546ca8bf0c47686324ce1a2914346b2278245a26852394a95294f30562d1c5dedc3d9deecb3d9c3991628f17cb42eb14f771bf8b0ff2b7a44f3a7b56318d7c4d7b74bad48440fbf4a318f2f068c94ad22ab5eedaa26f3e371fbb24eb693c	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 13:40:29.918+00
\.


COPY public."Position" (id, name) FROM stdin;
\.


COPY public."ProductChain" (id, kind, name, "productId", "detailId", edit, "earlierIds", reached, cause, "runningUntil", "startedBy", "startedAt") FROM stdin;
\.


COPY public."Reconciliation" (day, "startedAt", "finishedAt", checked, copy, failure) FROM stdin;
\.


COPY public."RecoveryCode" ("staffId", hash) FROM stdin;
\.


COPY public."Role" (id, "nameEn", "nameTh", permissions, "passwordOnly") FROM stdin;
admin	Admin	ผู้ดูแลระบบ	{}	f
catalogue	Catalogue	ฝ่ายแคตตาล็อก	{catalogue.read,catalogue.write,master-data.read,master-data.write,suppliers.read,stock.read,stock.write,directory.read}	f
sales	Sales	ฝ่ายขาย	{suppliers.read,groceries.read,groceries.reset-password,alcohol.decide,stock.read,surveys.read,surveys.write,surveys.reveal,directory.read}	f
support	Support	ฝ่ายบริการลูกค้า	{support-users.read,support-users.reveal,audit.read,suppliers.read,suppliers.reveal,groceries.read,groceries.reveal,stock.read,directory.read,orders.read}	f
approver	Approver	ผู้อนุมัติ	{directory.read,orders.read,transactions.read,payouts.read,payouts.approve}	f
finance	Finance	การเงิน	{directory.read,orders.read,transactions.read,payouts.read,payouts.prepare,payouts.download,schedules.manage}	f
marketing	Marketing	ฝ่ายการตลาด	{directory.read,coupons.read,coupons.write,coupons.assign,promotions.delete,packages.read,packages.write,adverts.read,adverts.write,notices.read,help.write}	f
\.


COPY public."SavedView" (id, "ownerId", owner, list, name, filters, columns, "roleId") FROM stdin;
01a2e0ee-166c-71af-8a23-62c66aeec9df	01a2e0ee-1512-7511-8404-64aa37306409	finance	/transactions/pay-in	Completed pay-ins	{"status": "SUCCESS"}	{transactionNo,startedAt,orderNo,name,amount,paymentFee,total}	finance
\.


COPY public."Schedule" (id, "ownerId", owner, name, kind, "viewId", format, language, period, "roleId", cadence, weekday, "monthDay", "time", "nextRunAt", failure, "createdAt") FROM stdin;
01a2e0ee-16bb-718b-875c-a3b9c89116de	01a2e0ee-1512-7511-8404-64aa37306409	finance	Daily pay-ins	export	01a2e0ee-166c-71af-8a23-62c66aeec9df	xlsx	en	yesterday	finance	daily	1	1	07:00	2027-01-05 00:00:00+00	\N	2027-01-04 13:40:29.499+00
\.


COPY public."ScheduleRun" (id, "scheduleId", "dueAt", manual, "periodFrom", "periodTo", "jobId") FROM stdin;
01a2e0ee-1700-7133-86b0-7256fff8fd88	01a2e0ee-16bb-718b-875c-a3b9c89116de	2027-01-04 13:40:29.555+00	t	2027-01-03	2027-01-03	01a2e0ee-16f6-7567-9370-a9cb37a39b5a
\.


COPY public."Session" (id, "staffId", "createdAt", "lastActiveAt", "verifiedAt", "enrolSecret", ip, "userAgent", "passwordOnly") FROM stdin;
66fe709a-4c9d-4f8d-b0ef-ac89f4553138	01a2e0ee-1512-7511-8404-64aa37306409	2027-01-04 13:40:30.187+00	2027-01-04 13:40:30.187+00	2027-01-04 13:40:30.185+00	\N	127.0.0.1	\N	f
\.


COPY public."Setting" (name, value) FROM stdin;
payouts-database	"7726946921825744326 00000001 727"
data-keys	["938bf683"]
audit-keys	["e5d2e374"]
seeded	["admin", "finance", "approver", "support", "catalogue", "sales", "marketing", "staff.manage", "roles.manage", "menus.manage", "support-users.read", "support-users.reveal", "system.read", "personal.export", "audit.read", "catalogue.read", "catalogue.write", "master-data.read", "master-data.write", "suppliers.read", "suppliers.reveal", "groceries.read", "groceries.reveal", "groceries.reset-password", "alcohol.decide", "stock.read", "stock.write", "surveys.read", "surveys.write", "surveys.reveal", "jobs.oversee", "directory.read", "orders.read", "transactions.read", "transactions.reveal", "transactions.withdraw", "payouts.read", "payouts.prepare", "payouts.approve", "payouts.download", "schedules.manage", "coupons.read", "coupons.write", "coupons.assign", "promotions.delete", "packages.read", "packages.write", "adverts.read", "adverts.write", "notices.read", "help.write"]
trial-accounts	true
help-guide	true
trial-samples	true
\.


COPY public."Staff" (id, username, name, "upstreamId", "passwordHash", "totpSecret", "totpStep", disabled, "createdAt", deleted, email, "lastSignInAt", "positionId") FROM stdin;
01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver	approver	\N	$argon2id$v=19$m=19456,t=2,p=1$Se7lF/iXZ2f3LZB202a2vA$Ag/ZiLsEzE17NzSaHPAP5vo6NSPN0zsRMLb6fg7eBNs	\\x01938bf68318d64a346a036bad76261d6c7d8ada39e525ece2c218002e963fc2fc9264f0e153de936d7a315bd6027d653d067f16228237ce833dd5d1d74956b39a	0	f	2027-01-04 13:40:29.114+00	f	\N	\N	\N
01a2e0ee-1512-7511-8404-64aa37306409	finance	finance	\N	$argon2id$v=19$m=19456,t=2,p=1$WIMd3qgMO0qdxPL2GOixkw$28Fk+qLLCW8sm5kYAaemH9iNc2Vkgt0xfRU4bEQ+LAI	\\x01938bf6838179785c75578226f33affb59be01be15e1fb7426376fc1b4889fc5e71b7a3473a61f4662cb510ca7628a584ee8d80eb223df4ae81b32a9bf82c0e75	59969001	f	2027-01-04 13:40:29.074+00	f	\N	2027-01-04 13:40:30.187+00	\N
\.


COPY public."StaffRole" ("staffId", "roleId") FROM stdin;
01a2e0ee-1512-7511-8404-64aa37306409	finance
01a2e0ee-153a-759a-81eb-0bd32b38b79a	approver
\.


COPY public."SupplierLock" ("supplierId", "batchId", attempt, "heldUntil") FROM stdin;
\.


COPY public."Throttle" (subject, failures, "lockedUntil") FROM stdin;
\.


COPY public."Worker" (id, "aliveUntil") FROM stdin;
\.


COPY public."WriteClaim" (key, token, fingerprint, "intentId", ending, "expiresAt") FROM stdin;
\.


COPY public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) FROM stdin;
2c66b537-f3ca-47ee-8a92-c23a6a8606ee	fc27e97b9a61877f7f59d59a69c8c0bd2cd3271bc44b9f208800ed458d18a10b	2027-01-04 13:40:28.183299+00	20270101000000_extensions	\N	\N	2027-01-04 13:40:28.183299+00	1
fb71a09b-1b53-439d-8cfa-7a143e22850d	7a3ce5605f6db90578fe7aac712e68da82c572f363a433f25c7b5e0753c0e06b	2027-01-04 13:40:28.183299+00	20270102181135_initial	\N	\N	2027-01-04 13:40:28.183299+00	1
36c28352-1e2a-4860-b688-32eedc78183f	6f81d3653a04a02b983ee38797434010853db04de34f26d37e0c2832f4470ebd	2027-01-04 13:40:28.183299+00	20270104011000_access_and_seals	\N	\N	2027-01-04 13:40:28.183299+00	1
f2047446-e8c5-4008-91cc-815f3c08c62b	0a8d3fb0489f3c111d544458cc53beade9be56d98ff9f62b4ea80d8054612a38	2027-01-04 13:40:28.183299+00	20270104011711_products	\N	\N	2027-01-04 13:40:28.183299+00	1
88bbb30f-4fdc-45c6-88a1-12f7c5ba17e8	157b72049151c5f2e432640e48acf3ac2b4378945a53fadc0661461ce9f32adf	2027-01-04 13:40:28.183299+00	20270104014337_payouts_and_schedules	\N	\N	2027-01-04 13:40:28.183299+00	1
a1a553e8-687e-4141-8a76-41cfd39ac622	f4b805dea1cf8ae8a14fcc3d5d08dcd6b25a895a7eec1c420af9217f4aff20b9	2027-01-04 13:40:28.183299+00	20270104014521_marketing	\N	\N	2027-01-04 13:40:28.183299+00	1
384db560-86bd-4d09-9ebb-4c5d0ce3c3f4	0fd0b5ec9516fb9bfc272af3712f3761279fa049b319e271d9de5ae54c69e107	2027-01-04 13:40:28.183299+00	20270104014551_batches	\N	\N	2027-01-04 13:40:28.183299+00	1
82de185a-11bd-4980-a411-267bf67bd15b	d5e5c24ba546cdfcbe73b722cf76aad0732d024981bb58fb7b310a92b70e8d39	2027-01-04 13:40:28.183299+00	20270104014828_search	\N	\N	2027-01-04 13:40:28.183299+00	1
bd19c54f-5ad1-4bc4-95d0-f77aa4558438	e82e011e09ac9063cb8f313230e89544be0754b520478ccfee3484387613b971	2027-01-04 13:40:28.183299+00	20270104015453_ledger	\N	\N	2027-01-04 13:40:28.183299+00	1
f2b6849c-776c-488a-aca2-96494b7069ad	5aaf800d0323e3300e8ad135ff2601a80175114fa234374e56dfa11efb26b833	2027-01-04 13:40:28.183299+00	20270104020716_advert_days	\N	\N	2027-01-04 13:40:28.183299+00	1
19734033-8f97-46bf-89bf-d76a04dbcccf	a333faab06b9f4469ab4422db9be0c5a32611fadbed1bfbc9a3e4b70138005ff	2027-01-04 13:40:28.183299+00	20270104122000_restored_exceptions	\N	\N	2027-01-04 13:40:28.183299+00	1
\.


SELECT pg_catalog.setval('public."AuditEntry_id_seq"', 18, true);


SELECT pg_catalog.setval('public."PayoutBatch_number_seq"', 2, true);


SELECT pg_catalog.setval('public."PayoutExport_id_seq"', 1, true);


ALTER TABLE ONLY public."AdvertDay"
    ADD CONSTRAINT "AdvertDay_pkey" PRIMARY KEY (day, app, channel);


ALTER TABLE ONLY public."AdvertVisit"
    ADD CONSTRAINT "AdvertVisit_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."AuditEntry"
    ADD CONSTRAINT "AuditEntry_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."AuditSeal"
    ADD CONSTRAINT "AuditSeal_pkey" PRIMARY KEY (number);


ALTER TABLE ONLY public."AuditUnsealed"
    ADD CONSTRAINT "AuditUnsealed_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."BatchItem"
    ADD CONSTRAINT "BatchItem_pkey" PRIMARY KEY ("batchId", "position");


ALTER TABLE ONLY public."Batch"
    ADD CONSTRAINT "Batch_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."CouponBatch"
    ADD CONSTRAINT "CouponBatch_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."FileChunk"
    ADD CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("fileId", index);


ALTER TABLE ONLY public."FileDownload"
    ADD CONSTRAINT "FileDownload_pkey" PRIMARY KEY ("fileId", username);


ALTER TABLE ONLY public."File"
    ADD CONSTRAINT "File_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."HelpEntry"
    ADD CONSTRAINT "HelpEntry_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."IndexPass"
    ADD CONSTRAINT "IndexPass_pkey" PRIMARY KEY (name);


ALTER TABLE ONLY public."IndexedGrocery"
    ADD CONSTRAINT "IndexedGrocery_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."IndexedOrder"
    ADD CONSTRAINT "IndexedOrder_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."IndexedProduct"
    ADD CONSTRAINT "IndexedProduct_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."IndexedSupplier"
    ADD CONSTRAINT "IndexedSupplier_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."IndexedTransaction"
    ADD CONSTRAINT "IndexedTransaction_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Invitation"
    ADD CONSTRAINT "Invitation_pkey" PRIMARY KEY ("staffId");


ALTER TABLE ONLY public."Job"
    ADD CONSTRAINT "Job_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."LedgerDay"
    ADD CONSTRAINT "LedgerDay_pkey" PRIMARY KEY (ledger, day);


ALTER TABLE ONLY public."LedgerPass"
    ADD CONSTRAINT "LedgerPass_pkey" PRIMARY KEY (ledger, reach);


ALTER TABLE ONLY public."Lookup"
    ADD CONSTRAINT "Lookup_pkey" PRIMARY KEY (name);


ALTER TABLE ONLY public."MenuEntry"
    ADD CONSTRAINT "MenuEntry_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."PayoutBatch"
    ADD CONSTRAINT "PayoutBatch_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."PayoutExport"
    ADD CONSTRAINT "PayoutExport_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."PayoutFinding"
    ADD CONSTRAINT "PayoutFinding_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."PayoutHold"
    ADD CONSTRAINT "PayoutHold_pkey" PRIMARY KEY ("supplierId");


ALTER TABLE ONLY public."PayoutItem"
    ADD CONSTRAINT "PayoutItem_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Position"
    ADD CONSTRAINT "Position_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."ProductChain"
    ADD CONSTRAINT "ProductChain_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Reconciliation"
    ADD CONSTRAINT "Reconciliation_pkey" PRIMARY KEY (day);


ALTER TABLE ONLY public."RecoveryCode"
    ADD CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("staffId", hash);


ALTER TABLE ONLY public."Role"
    ADD CONSTRAINT "Role_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."SavedView"
    ADD CONSTRAINT "SavedView_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."ScheduleRun"
    ADD CONSTRAINT "ScheduleRun_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Schedule"
    ADD CONSTRAINT "Schedule_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Session"
    ADD CONSTRAINT "Session_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."Setting"
    ADD CONSTRAINT "Setting_pkey" PRIMARY KEY (name);


ALTER TABLE ONLY public."StaffRole"
    ADD CONSTRAINT "StaffRole_pkey" PRIMARY KEY ("staffId", "roleId");


ALTER TABLE ONLY public."Staff"
    ADD CONSTRAINT "Staff_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."SupplierLock"
    ADD CONSTRAINT "SupplierLock_pkey" PRIMARY KEY ("supplierId");


ALTER TABLE ONLY public."Throttle"
    ADD CONSTRAINT "Throttle_pkey" PRIMARY KEY (subject);


ALTER TABLE ONLY public."Worker"
    ADD CONSTRAINT "Worker_pkey" PRIMARY KEY (id);


ALTER TABLE ONLY public."WriteClaim"
    ADD CONSTRAINT "WriteClaim_pkey" PRIMARY KEY (key);


ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


CREATE INDEX "AdvertVisit_at_idx" ON public."AdvertVisit" USING btree (at);


CREATE INDEX "AuditEntry_action_at_id_idx" ON public."AuditEntry" USING btree (action, at, id);


CREATE INDEX "AuditEntry_actor_at_id_idx" ON public."AuditEntry" USING btree (actor, at, id);


CREATE INDEX "AuditEntry_at_id_idx" ON public."AuditEntry" USING btree (at, id);


CREATE INDEX "AuditEntry_outcome_at_id_idx" ON public."AuditEntry" USING btree (outcome, at, id);


CREATE INDEX "AuditEntry_recordId_at_id_idx" ON public."AuditEntry" USING btree ("recordId", at, id);


CREATE INDEX "AuditEntry_recordName_idx" ON public."AuditEntry" USING gin ("recordName" public.gin_trgm_ops);


CREATE INDEX "AuditEntry_recordType_at_id_idx" ON public."AuditEntry" USING btree ("recordType", at, id);


CREATE INDEX "AuditEntry_requestId_idx" ON public."AuditEntry" USING btree ("requestId");


CREATE INDEX "Batch_ownerId_idx" ON public."Batch" USING btree ("ownerId");


CREATE INDEX "CouponBatch_assignmentId_idx" ON public."CouponBatch" USING btree ("assignmentId");


CREATE INDEX "CouponBatch_couponId_idx" ON public."CouponBatch" USING btree ("couponId");


CREATE INDEX "File_ownerId_createdAt_idx" ON public."File" USING btree ("ownerId", "createdAt");


CREATE INDEX "HelpEntry_audience_idx" ON public."HelpEntry" USING btree (audience);


CREATE INDEX "HelpEntry_parentId_idx" ON public."HelpEntry" USING btree ("parentId");


CREATE UNIQUE INDEX "HelpEntry_requestKey_key" ON public."HelpEntry" USING btree ("requestKey");


CREATE INDEX "IndexedGrocery_nameKey_idx" ON public."IndexedGrocery" USING btree ("nameKey");


CREATE INDEX "IndexedGrocery_pairs_idx" ON public."IndexedGrocery" USING gin (pairs);


CREATE INDEX "IndexedOrder_day_placedAt_id_idx" ON public."IndexedOrder" USING btree (day, "placedAt", id);


CREATE INDEX "IndexedOrder_open" ON public."IndexedOrder" USING btree ("dueAt", id) INCLUDE (state, province) WHERE (state <> ALL (ARRAY['delivered'::text, 'cancelled'::text]));


CREATE INDEX "IndexedOrder_orderNo_idx" ON public."IndexedOrder" USING btree ("orderNo" text_pattern_ops);


CREATE INDEX "IndexedOrder_province_day_idx" ON public."IndexedOrder" USING btree (province, day);


CREATE INDEX "IndexedOrder_supplierId_day_idx" ON public."IndexedOrder" USING btree ("supplierId", day);


CREATE INDEX "IndexedProduct_barcode_idx" ON public."IndexedProduct" USING btree (barcode);


CREATE INDEX "IndexedProduct_nameKey_idx" ON public."IndexedProduct" USING btree ("nameKey");


CREATE INDEX "IndexedProduct_pairs_idx" ON public."IndexedProduct" USING gin (pairs);


CREATE INDEX "IndexedSupplier_nameKey_idx" ON public."IndexedSupplier" USING btree ("nameKey");


CREATE INDEX "IndexedSupplier_pairs_idx" ON public."IndexedSupplier" USING gin (pairs);


CREATE INDEX "IndexedTransaction_day_startedAt_id_idx" ON public."IndexedTransaction" USING btree (day, "startedAt", id);


CREATE INDEX "IndexedTransaction_orderNo_idx" ON public."IndexedTransaction" USING hash ("orderNo");


CREATE INDEX "IndexedTransaction_transactionNo_idx" ON public."IndexedTransaction" USING btree ("transactionNo" text_pattern_ops);


CREATE UNIQUE INDEX "Invitation_tokenHash_key" ON public."Invitation" USING btree ("tokenHash");


CREATE INDEX "Job_ownerId_createdAt_idx" ON public."Job" USING btree ("ownerId", "createdAt");


CREATE INDEX "Job_state_idx" ON public."Job" USING btree (state);


CREATE UNIQUE INDEX "PayoutBatch_fileId_key" ON public."PayoutBatch" USING btree ("fileId");


CREATE UNIQUE INDEX "PayoutBatch_number_key" ON public."PayoutBatch" USING btree (number);


CREATE INDEX "PayoutBatch_state_idx" ON public."PayoutBatch" USING btree (state);


CREATE INDEX "PayoutExport_batchId_idx" ON public."PayoutExport" USING btree ("batchId");


CREATE INDEX "PayoutItem_batchId_state_startedAt_idx" ON public."PayoutItem" USING btree ("batchId", state, "startedAt");


CREATE UNIQUE INDEX "PayoutItem_claim_key" ON public."PayoutItem" USING btree (claim);


CREATE INDEX "PayoutItem_state_idx" ON public."PayoutItem" USING btree (state);


CREATE INDEX "PayoutItem_supplierId_updatedAt_idx" ON public."PayoutItem" USING btree ("supplierId", "updatedAt");


CREATE UNIQUE INDEX "Position_name_key" ON public."Position" USING btree (name);


CREATE UNIQUE INDEX "ProductChain_productId_key" ON public."ProductChain" USING btree ("productId");


CREATE UNIQUE INDEX "SavedView_ownerId_list_name_key" ON public."SavedView" USING btree ("ownerId", list, name);


CREATE INDEX "SavedView_roleId_idx" ON public."SavedView" USING btree ("roleId");


CREATE UNIQUE INDEX "ScheduleRun_scheduleId_dueAt_manual_key" ON public."ScheduleRun" USING btree ("scheduleId", "dueAt", manual);


CREATE INDEX "Schedule_nextRunAt_idx" ON public."Schedule" USING btree ("nextRunAt");


CREATE INDEX "Session_staffId_idx" ON public."Session" USING btree ("staffId");


CREATE INDEX "StaffRole_roleId_idx" ON public."StaffRole" USING btree ("roleId");


CREATE UNIQUE INDEX "Staff_username_key" ON public."Staff" USING btree (username);


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public."AuditEntry" FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public."AuditSeal" FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER guarded BEFORE UPDATE ON public."PayoutBatch" FOR EACH ROW EXECUTE FUNCTION public.guard_payout_batch();


CREATE TRIGGER guarded BEFORE UPDATE ON public."PayoutItem" FOR EACH ROW EXECUTE FUNCTION public.guard_payout_item();


CREATE TRIGGER kept BEFORE DELETE OR TRUNCATE ON public."PayoutItem" FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER queue_for_sealing AFTER INSERT ON public."AuditEntry" REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.queue_for_sealing();


ALTER TABLE ONLY public."FileChunk"
    ADD CONSTRAINT "FileChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES public."File"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."FileDownload"
    ADD CONSTRAINT "FileDownload_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES public."File"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."File"
    ADD CONSTRAINT "File_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."HelpEntry"
    ADD CONSTRAINT "HelpEntry_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES public."HelpEntry"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."Invitation"
    ADD CONSTRAINT "Invitation_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."Job"
    ADD CONSTRAINT "Job_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."PayoutBatch"
    ADD CONSTRAINT "PayoutBatch_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES public."File"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."PayoutExport"
    ADD CONSTRAINT "PayoutExport_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES public."PayoutBatch"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."PayoutItem"
    ADD CONSTRAINT "PayoutItem_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES public."PayoutBatch"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."RecoveryCode"
    ADD CONSTRAINT "RecoveryCode_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."ScheduleRun"
    ADD CONSTRAINT "ScheduleRun_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES public."Schedule"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."Session"
    ADD CONSTRAINT "Session_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."StaffRole"
    ADD CONSTRAINT "StaffRole_roleId_fkey" FOREIGN KEY ("roleId") REFERENCES public."Role"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY public."StaffRole"
    ADD CONSTRAINT "StaffRole_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES public."Staff"(id) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public."Staff"
    ADD CONSTRAINT "Staff_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES public."Position"(id) ON UPDATE CASCADE ON DELETE RESTRICT;



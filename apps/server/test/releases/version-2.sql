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
    settled boolean DEFAULT false NOT NULL,
    "chunkCount" integer DEFAULT 0 NOT NULL,
    crc32 bigint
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


CREATE TABLE public."Rush" (
    id boolean NOT NULL,
    until timestamp(3) with time zone NOT NULL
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
1	2027-01-04 16:52:35.824+00	\N	\N	staff.create-trial	staff	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	done	[]	{}	7278d75d-6444-4a89-b6e5-53b901a01866	\N	\N	\N	\\xe5d2e3746485bfbce4edd51c81adb816e2327de7a5fdd07d34f00a21
2	2027-01-04 16:52:35.835+00	\N	\N	staff.create-trial	staff	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	done	[]	{}	b5b26f01-daf6-4989-b1cd-99e35e34209d	\N	\N	\N	\\xe5d2e3747afa6f01adf3b0e0b2e57ecd705c24f5f9bcd8585ca88ed5
3	2027-01-04 16:52:36.258+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	batch.request	batch	\N	\N	done	[]	{"job": "01a2e19d-f91e-7759-a4be-d33cd1ba3266", "cutOff": "2026-12-30T16:59:59.999Z"}	f1de8b03-151d-4809-a61e-53d631e4719e	\N	\N	\N	\\xe5d2e3741783825312b5c03e6e4d362d88518bb6d7133a16fc092834
4	2027-01-04 16:52:36.297+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	view.save	view	01a2e19d-f940-7281-8913-22bf120e191c	Completed pay-ins	done	[]	{"list": "/transactions/pay-in", "roleId": "finance"}	e5a4605f-0de5-42a3-acbd-893ebaedc360	\N	\N	\N	\\xe5d2e3741162c4100b098fea10355af56dd9174aec7b0f9dc06234be
5	2027-01-04 16:52:36.334+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	schedule.create	schedule	01a2e19d-f963-72ab-af8a-a17bbe563444	Daily pay-ins	done	[{"to": "Daily pay-ins", "from": null, "field": "name"}, {"to": "export", "from": null, "field": "kind"}, {"to": "01a2e19d-f940-7281-8913-22bf120e191c", "from": null, "field": "viewId"}, {"to": "xlsx", "from": null, "field": "format"}, {"to": "en", "from": null, "field": "language"}, {"to": "yesterday", "from": null, "field": "period"}, {"to": "finance", "from": null, "field": "roleId"}, {"to": "daily", "from": null, "field": "cadence"}, {"to": 1, "from": null, "field": "weekday"}, {"to": 1, "from": null, "field": "monthDay"}, {"to": "07:00", "from": null, "field": "time"}]	{}	71ca35db-143d-48dd-a055-e7c1bc9d05c4	\N	\N	\N	\\xe5d2e374142ac98efc06474dd46a367cd169e93ed924d0ca18956dce
6	2027-01-04 16:52:36.385+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	pay-in.export	pay-in	\N	\N	done	[]	{"job": "01a2e19d-f99a-71a5-a3ad-7ba6410ea436", "format": "xlsx", "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "unmasked": false}	d448d8bf-6b1d-4fd8-bba2-5d13745cc134	\N	\N	\N	\\xe5d2e3747b5c7889ce0bd9c7f4d08c047c2190a3ec2c4c60d386676e
7	2027-01-04 16:52:36.393+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	schedule.run	schedule	01a2e19d-f963-72ab-af8a-a17bbe563444	Daily pay-ins	done	[]	{"to": "2027-01-03", "job": "01a2e19d-f99a-71a5-a3ad-7ba6410ea436", "from": "2027-01-03", "manual": true}	d448d8bf-6b1d-4fd8-bba2-5d13745cc134	\N	\N	\N	\\xe5d2e374576ea772bd11b04ccc1b63ef805d83a2f6190e24f62d69ed
8	2027-01-04 16:52:36.409+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	pay-out.export	pay-out	\N	\N	done	[]	{"job": "01a2e19d-f9b6-72fa-b1bc-29b036d30f9b", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "unmasked": false}	c13874af-be2d-4a5e-9aa0-b840e00fc48f	\N	\N	\N	\\xe5d2e374ad9e5dda4d906ae382b5cd88288d1cfc9daa2415addda188
9	2027-01-04 16:52:36.595+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	batch.prepare	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	done	[]	{"count": 2, "total": "6601.05"}	f1de8b03-151d-4809-a61e-53d631e4719e	\N	\N	\N	\\xe5d2e37473f34f856fd125dd619128fe33f21780f5b51d8d252f3fab
10	2027-01-04 16:52:36.623+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	batch.prepare	batch	01a2e19d-fa82-7117-8cc1-80661efff7c2	PB000002	done	[]	{"count": 1, "total": "4378.34"}	f1de8b03-151d-4809-a61e-53d631e4719e	\N	\N	\N	\\xe5d2e374625797584ab97c5b51cf134359761be1f6255ca0d81cbca3
11	2027-01-04 16:52:36.726+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.approve	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	done	[]	{"job": "01a2e19d-faf4-72a0-9cc4-4e43aa7995dd", "count": 2, "total": "6601.05", "revision": 1, "effectiveDay": "2027-01-05"}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e3740e3445183eb38d5794a60a058959bcacb0461794a308a2b0
12	2027-01-04 16:52:36.779+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.mark	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	intent	[]	{"transactions": ["4471", "4451"]}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e37461f533dd9b89d9cd7607aa2cfb53d4095e4e0fa53aeb8f0f
13	2027-01-04 16:52:36.803+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.mark	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	done	[]	{"transactions": ["4471", "4451"]}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e374375d10f66cf3480b000d3e43ccbc152510a7d626db12b4e4
14	2027-01-04 16:52:36.834+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.ask	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	intent	[]	{"source": "upstream"}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e374cec574ee036ebe5501cd262f74d1652781f9fd1c0a5aebf9
15	2027-01-04 16:52:36.858+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.ask	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	done	[]	{"source": "upstream"}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e3740547d3ffa7f3481247986f710a3c2e6579ef7c7f9be6592c
16	2027-01-04 16:52:36.886+00	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	batch.release	batch	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	PB000001	done	[]	{"count": 2, "total": "6601.05", "sha256": "03430bb572a0ba3225b5c6d01e9b0dcdb7bc274b75b0ebb209ea5eb97a15acf9"}	d05794b2-8737-4577-856e-cf998e51fd6f	\N	\N	\N	\\xe5d2e3743ebfddd3dadc4781f12bdbe1ee2b3268294ffcd473e0aa3c
17	2027-01-04 16:52:37.113+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	session.password	session	\N	\N	done	[]	{}	49116a6b-7fe6-4133-9f0a-7d96d8661382	127.0.0.1	\N	\N	\\xe5d2e3749c9ed9324c1509ae1f63985512c130c02abbacc7ac84589e
18	2027-01-04 16:52:37.15+00	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	session.sign-in	session	\N	\N	done	[]	{"recoveryCode": false}	c2cbcbd4-6232-453e-b44c-d9515a410e83	127.0.0.1	\N	\N	\\xe5d2e3748657afa8c547f1b492e13892224317b65c63f5e5fcb67865
\.


COPY public."AuditSeal" (number, at, ids, nonces, signature) FROM stdin;
1	2027-01-04 16:52:45.416+00	{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18}	\\x6485bfbce4edd51c7afa6f01adf3b0e01783825312b5c03e1162c4100b098fea142ac98efc06474d7b5c7889ce0bd9c7576ea772bd11b04cad9e5dda4d906ae373f34f856fd125dd625797584ab97c5b0e3445183eb38d5761f533dd9b89d9cd375d10f66cf3480bcec574ee036ebe550547d3ffa7f348123ebfddd3dadc47819c9ed9324c1509ae8657afa8c547f1b4	\\xe5d2e3748ff922761c8cbb249ed6d19f954fe73aff054e5dad715455
\.


COPY public."AuditUnsealed" (id) FROM stdin;
\.


COPY public."Batch" (id, "ownerId", kind, title, "jobId", "createdAt") FROM stdin;
\.


COPY public."BatchItem" ("batchId", "position", state, sent, "supplierId", plan, failure) FROM stdin;
\.


COPY public."CouponBatch" (id, "couponId", "assignmentId", "jobId", "assignedBy", "shopIds", shops, state, failure, "createdAt", "sentAt") FROM stdin;
\.


COPY public."File" (id, "ownerId", kind, name, "contentType", permissions, ready, rows, size, sha256, "createdAt", "expiresAt", "periodFrom", "periodTo", restored, "roleId", satang, settled, "chunkCount", crc32) FROM stdin;
01a2e19d-fa11-759c-b60d-a074e1b65465	01a2e19d-f757-7379-9d8f-478cfde5fb99	export	Pay-outs_2027-01-04_235236.csv	text/csv; charset=utf-8	{transactions.read}	t	0	251	c92007e97d890ed6d3afd1e8aa42cef48c6ff04b9f3b15c577819e77fc8f8276	2027-01-04 16:52:36.498+00	2027-02-03 16:52:36.491+00	2026-12-27	2026-12-28	f	\N	0	f	1	2891484549
01a2e19d-f9eb-750c-971e-0670b3e05c27	01a2e19d-f757-7379-9d8f-478cfde5fb99	export	Daily_pay-ins_2027-01-03.xlsx	application/vnd.openxmlformats-officedocument.spreadsheetml.sheet	{transactions.read}	t	0	2574	6747c2d4b12660d47caf5e739bb0bf30988a00674f6ca169a4bb3270a0cd53ba	2027-01-04 16:52:36.459+00	2027-02-03 16:52:36.452+00	2027-01-03	2027-01-03	f	finance	0	f	1	4125557355
01a2e19d-fb7f-72ce-9edb-99048c616b3c	\N	bank	KBANK_DCT_20270104235236.txt	text/plain; charset=windows-874	{payouts.download}	t	2	1158	03430bb572a0ba3225b5c6d01e9b0dcdb7bc274b75b0ebb209ea5eb97a15acf9	2027-01-04 16:52:36.863+00	\N	2026-12-29	2026-12-29	f	\N	660105	f	1	3966327526
\.


COPY public."FileChunk" ("fileId", index, bytes) FROM stdin;
01a2e19d-fa11-759c-b60d-a074e1b65465	0	\\x01938bf6834696eb99aee326b100dbf42e366f447a2afe6e2bb9fd5a4e82274e7bd422a943534d22782f2e9d333c388a2d6a795f9179cc5191fe9f66877f2e7e888b28aa761cb86802b0f6f88471187ae26c0bd4bfc55c317f759f6f26a304911177a1c2f5acb3760b69d40193c1fa0800d23b7c1aa57660b736c6e7951827a3987ca3a1a57b8bf0afec049c9afd4d57ff7454150e2c34a5f9992162bb1de2a1e7026bc8804b8de993479decb1e27e416fabda6a8abb86eb3acea8c392948a7b9ebf9cbd5ca2edcd01a33e1e9944e8c0414f9054
01a2e19d-f9eb-750c-971e-0670b3e05c27	0	\\x01938bf6833d173748a1caedc8e230b69efa3985f117b05a9b1fad9d9c075c1d452ca2fd0387b9404b977815258af6c35800c977d16d1db44253cbd861ea641ff788ba6cf6952bf1484603a75f50acf3ca522b37fac65a0298d3fabc9d62acfa22c97d00df24a0e3d5f7f3c038c0acb02b16746984cd88a9062a0e61685b4f93e608502a71e4784b66822614e354273bec1d4777ec4cd99e577628ad1912fc279bb5e7bb101f74120368a5e17403e6194a0cd04886e43daca4c821786d9b484535f5ddc01ce2a0ae2ef6fc103488e7ace70091a2932f198fe7ad52169d5427d8b13299c9a15e0406b8f3c8f5119df6405c3238bf4c901c63375614dc085c1f8ed1ceb03da4f575e51daa99c10c852284b99392f963c87b50e89760880bfdc580aa5926b8f60daf8d37d80149322531071ff58f82053ee0c9a8935cfdac6688d863893e404d544d68ac0cec1b4018ed76227cf494d66b129f545c7bcb6cef1a7707a9cef29b3a2ad250e39b3beee2d0efdadfc29957ad39f8a1123089be2b87d55be3e44e13d8cac62effb8214747202d4d338fc42525e8462757e989aeb92cf9308904e7dab525c678db46fbbfe054e2578e268b4ff458e27cec879fea7d75938165111727b0245c65063ad3ee40c9726b939098d4341e2f78765ad7ea7a5f1a8db040cc7a51a7592fb784ce2376a3f940f1042d50cd12e186db42dd1f64fb0b33f5ecd828ae224d14c513e5bf7218be3c66131ede1dcb0209ca234a69d9e80a1b9db9f7a522ed9f7f6f2b271b26752c6adb3919faf1066ce88adbdbd6813c19aa173a6c544683d480b9125de4b2cbd9731309eef7fd751eb9fa06f2cd7f244e9c1f907bf9e8811324c0de27da26752d898d2d5d999b4ce3f146227f4187d8ab07a87e5aeca618e4f0074442ce0f627ee5ebdbd0037295df2ab7e210f77e0be189d7c883ab97e41abe690e03ffd56cb6e7ca90d5b0d55c1bce2d3a7b9e0c7fad5b29184df93e82555e1115947932d9a132729f5d0d7f5836252eb497e99900c459d9ca5a87e196820fb09fbe1b54e95b2515fe1ee3f4a32a48d8c93296c93d90e86de74be2e7102efc638260f2c7bc7a905e83b9c61fb175b889799561b2ae893ece0a3421fd5fb451d5942d027a8895b270c11a83aca0788147b7d9006a205377140deeaa3ded29f24d43fd0c38e638caed19603b903fc4970b23906387b621b13c423bc79534b72780de0d025b2a572ff1bd489eded9d8781912fdd8b431d318f7facbd7537134e4ffb98a64d91c66deb3a952e9144faebf81b0812b52f5761651aa8b4c9e24ab4b690f4c6f0d5f5d67cb6d4db37edc2485403630e94a84503ad47d039c67bf92806a3260cdc9a4558c6d773c8f237687e1309bf4b33c0fafa303260a1bdcfb556926ce5796e870fcc9de3285e8546f16fccf0c578cc5408fe23b53c30cab496c9a569bdaec2f5bf37dec24eff09e5356fef0576f9030d9dbb19c09f4b01a1bd966ec53883a07c4110fe4aa2c8273ebbc049a976e86c83d753667db884022a8977bb4098422509cdf6fb9646ff7ffe48d965ab008dc0ed43d7f47796065fcf8b390f91d4d19d471b23f98ab220621e7103e7f3982411704943c174d7e45051248ced575c28c0909cc1f26f2f90f3a160de5d4a6483220d1bd761224eee18a3c07600c3c85858c44ae7b8fe83eaaa9f725cf833289e643c296285ca285fed948b787f3b2282dbd40318a5e88a382ab2a773f3dd761132d07d038ec95048293d66ce3004d161f6170d103b1093a8f68a47c5a327a18aeae14b3b3b67650afffeb50114c279cefb4ab55f53f4dac3c2ac22192e48cc000eeda26451ea6177275254687ad8a55e1ad9241a124e43274825125c7753ab5f06e3e0bc03f9ba8bec0b648eb8b06b3b6bfd446d45ed5faea962da239760dfc3e96580e2eb372a781d6f310203e2362308fa6442b81a939cb1aa1e92ee842186d1669d9c4e75d85dd1e6e34df7838481a43ab1c6bf11681289992bd558c7e066726a90d8eda1ca5efb6afafcdb8e9bc4ea102c815631bbdc94b607f86e082c765d7e1f86ea8d434bf13e99005345e3d34d540e7bb84bc45d7954eac0d5ebba352419a7684058742aa647b669efe9fabaae2e14b09087c424fff90bfc812743bcadffb8434b81cf3907d722ccb817e4bb760942871ba3622c4071cdf60743ce8513d4b3c9a92d895195d353b8382cb88c230daf78e78661d53be9fc5d08d0067f36017ffa84d60d1935e8f87f2ab6bc4a123e067a3e9777a28887aa40d8ce819394923f059e2f4ee9692335a0637ddf5409a3173b8ce47b2d67fb8188834966e6b61ff8162ebb52e7c4e9e97fdbaafa4a135685dc3f3aed08770b7bbe1e1a49178f2b63a2b50a38d0ade28eaf97745bbb09df4089976537beb9c76fb6bd59ab2db289434ac9e4311300212c47a60aef5f4b0b62b9c0e0d67919d7e4db939445611b714623709769d43f97b848c913337aba97981f2f91d8115f5efc4d2939a63cd5b27c9032245acc7c3a99db9f2432f6965598fd7172ebfb7d9de243611cc360754827e4aac9e25c44286d1b1c2b0de1d6c5957dcbacb7d84977e9056be9cb83375d250edca7885fa2833a3083943d36953fcbc825a81b9aa7d388fdf875daf1af2669bc67234b6f58563f5977dfc7a204a51701aaabd1c5f4b7da425edcf160b3b44f26883d9ac4bfea34c03b5a04c0dc42bedea68ce5cb23f05a76145af8d5752698c26d394b8ec94caa5a9d766469976da119600a37347c543807a8c5f329e62a02c54b5f9c2c21514fbbdc7a24eba14917883f24cbe93e61002245ccc63ccdadde1f545d9fd89f08a4fdea7b8b77d9bcde1efb05a8cbaa2111d1a3b1ebf2a6d0dfc34134de1ef3433ffa189ce5f985150b4457439ee0671753fb33a95b030b73e31af5b967e099869b04f8779c802ee7b07de4a36a3a20ad3e1bfa4616f54ab57096129aa0927fe6e69fa81826ed3af6d6dec0c2ee07ca0a774824fba8f23780a9589d4bae157f12f37c6ec3383700592a8386c264cd517c9fa9568570314e786047e274880502b72fd4e929e317ed7d96412de5548a39f5e7d9e1a64dd1e413a37bee610c83e9d8aa213063cb7d6fd5625b1d738485dbe23afe0d427c70b4fd0dd8665fb1ba9c39cafd818360c970d36716d814ffb63858f73d19884482e1df2dc15b9d5701b9ba08b29ab8159d6d58c01e36f15eb25978050cbf2ebf422d3161a7c1cec0717dc920fedccc7a7b94d0e05b5447c390a0b3764ea0edb16d087d7c6d550bf79f82a3d33465dd6c4c9898e704894836141289a8196c2bac1323a1ea8a85d5fedd4b79e846d00e65f43c44dfa0feb851defaf4c2abac3fc67d396fbb59811612a4fd14c4e549e8a63f51fb1fc3a770fcdc25d8d631b3cdf5c6dda115f9226f6b56616f6b0835f7058601eef421101857269d07972dae8b3ec04ffe9071401c9c1f197211b615a7961658ced16a963b4de8d551a860ae86668d96ece34adc09d7973e3f686bcda99bfb989a3738e22c481e031c386010f965827b31977fd2172355e443e9204a4f67b9924f903d9012eba6d806f855f74f0b072358ceed544595d6e15d7978e2333c145acf5e7ab2ee5c117e2483d6eccf37eafbd28f5c92a0e1e7f0897053da584d0cb6b581c8448a438484fc6b441
01a2e19d-fb7f-72ce-9edb-99048c616b3c	0	\\x01938bf6838f866980c3c9b3bebeff58f9c7507c234330583df688b8e359616708d19d06cfc4c02be347c1e8465f75ef5d056b782c36012f9d82ee9d12fc223c448af980e6a380ad3c8fed569310ad0d9e7060b6e68437edeb6864498272ab911eb21db88d7bd645ebd2d768bdbbe131ba2165e93ec781e90ce50a06428b53b142c2c150c0b16fb6b20d56ed14028a8d469783c3bc0de3f953f2ca0f7baafd607183212281a935fc1fee8034a087cb84205a8abec0034d74e651a20cea5749b04b9041a8f206301f92b5aa89b9983307fedfe482a4e0f946341f0e407edcf67692de07597b7d85972fcb18113139afa69b281e00b1a6dd73f976e344810c21d2cc21c93486396059f60f571ff80249
\.


COPY public."FileDownload" ("fileId", username, at) FROM stdin;
\.


COPY public."HelpEntry" (id, audience, level, "parentId", "position", "titleEn", "titleTh", "bodyEn", "bodyTh", "escapedEn", "escapedTh", "searchText", state, "updatedAt", "requestKey") FROM stdin;
5242acbc-6dd5-4b37-b6dd-310b526bfa43	employees	title	\N	0	Getting started	เริ่มต้นใช้งาน					getting started เริ่มต้นใช้งาน	published	2027-01-04 16:52:36.119+00	\N
e8df3d4f-4a2a-4640-8924-1e204734f8b4	employees	sub	5242acbc-6dd5-4b37-b6dd-310b526bfa43	0	For everyone	สำหรับทุกคน					for everyone สำหรับทุกคน	published	2027-01-04 16:52:36.119+00	\N
d89071e6-8fed-4976-ac91-d5e92d1d54fc	employees	article	e8df3d4f-4a2a-4640-8924-1e204734f8b4	0	Signing in	การเข้าสู่ระบบ	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	signing in การเข้าสู่ระบบ sign in with your username and password, then the six-digit code from your authenticator app. a session ends after 30 idle minutes, or after 10 hours. without your phone, type one of your recovery codes instead. each works once. new phone? open your account and choose move to a new phone. forgot your password? ask an admin for a new link. the menu shows only what your roles allow. the top bar switches the language and the theme. เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง หากไม่มีโทรศัพท์ ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว เปลี่ยนโทรศัพท์ เปิด บัญชีของคุณ แล้วกด ย้ายไปโทรศัพท์เครื่องใหม่ ลืมรหัสผ่าน ขอลิงก์ใหม่จากผู้ดูแลระบบ เมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	published	2027-01-04 16:52:36.119+00	\N
e3499914-df01-4fca-96aa-1954ef08b092	employees	article	e8df3d4f-4a2a-4640-8924-1e204734f8b4	1	Lists and exports	รายการและการส่งออก	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	lists and exports รายการและการส่งออก a list keeps its filters and page in the address, so a copied link shows a colleague the same rows. days are bangkok days, and you can type either era: 15/04/2570 is 2027-04-15. set the filters. columns chooses what is shown. press export, and choose excel or csv. the file has every matching row, on all pages. download it when it is ready, or later from files. personal data is masked. if your role allows it, reveal asks for a reason and records it in the audit log. ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15 ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ คอลัมน์ กด ส่งออก แล้วเลือก excel หรือ csv ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า ไฟล์ ข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด เปิดดู และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	published	2027-01-04 16:52:36.119+00	\N
1ae4e789-4b08-4a89-8f18-759a3f9c7543	employees	article	e8df3d4f-4a2a-4640-8924-1e204734f8b4	2	When saving does not go through	เมื่อบันทึกไม่สำเร็จ	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	when saving does not go through เมื่อบันทึกไม่สำเร็จ a value is refused. the reason is beside its field, and what you typed is kept. someone else changed it. both values are shown. choose use theirs, or save again to keep yours. it may or may not be saved. the marketplace did not answer in time. look for the record in its list before you try again. ข้อมูลไม่ถูกต้อง สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย มีผู้อื่นแก้ไขก่อน ระบบจะแสดงทั้งสองค่า กด ใช้ของผู้อื่น หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ ไม่ทราบผล ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	published	2027-01-04 16:52:36.119+00	\N
b398e106-4647-4505-b372-ca2155c45fb9	employees	sub	5242acbc-6dd5-4b37-b6dd-310b526bfa43	1	For admins	สำหรับผู้ดูแลระบบ					for admins สำหรับผู้ดูแลระบบ	published	2027-01-04 16:52:36.119+00	\N
92228cff-e35d-4101-944a-33856d33c97a	employees	article	b398e106-4647-4505-b372-ca2155c45fb9	0	Invite a colleague	เชิญพนักงานใหม่	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	invite a colleague เชิญพนักงานใหม่ open staff and press invite. give their name, username and roles. you can grant only what you hold yourself. send them the link. it is shown once, and works once within 72 hours. when someone leaves, open their account and press disable. the audit log shows who did what. เปิดหน้า พนักงาน แล้วกด เชิญพนักงาน กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง เมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด ระงับบัญชี ดูว่าใครทำอะไรได้ที่ บันทึกการใช้งาน	published	2027-01-04 16:52:36.119+00	\N
ec313a89-2601-44e8-9332-4860cb95e954	employees	title	\N	1	Daily tasks	งานประจำวัน					daily tasks งานประจำวัน	published	2027-01-04 16:52:36.119+00	\N
1c932bb1-75d4-4317-aa60-ecc65f62b87f	employees	sub	ec313a89-2601-44e8-9332-4860cb95e954	0	Catalogue and suppliers	แคตตาล็อกและซัพพลายเออร์					catalogue and suppliers แคตตาล็อกและซัพพลายเออร์	published	2027-01-04 16:52:36.119+00	\N
3ad5a1f4-d4c5-4e59-8ecb-9a01fb3b7a1c	employees	article	1c932bb1-75d4-4317-aa60-ecc65f62b87f	0	Add a product	เพิ่มสินค้า	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	add a product เพิ่มสินค้า open products and press add product. give its name, category, sub-category and unit. a barcode and an image help shops to find it. press save. if saving stops part way, the product is listed under incomplete changes. press resume to finish it, or discard to undo it. เปิดหน้า สินค้า แล้วกด เพิ่มสินค้า กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น กด บันทึก หากบันทึกค้างกลางทาง สินค้าจะอยู่ใน รายการที่ยังไม่สมบูรณ์ กด ทำต่อ เพื่อบันทึกให้เสร็จ หรือ ละทิ้ง เพื่อยกเลิก	published	2027-01-04 16:52:36.119+00	\N
60d52f81-0077-4189-ba3b-ac134de3919d	employees	article	1c932bb1-75d4-4317-aa60-ecc65f62b87f	1	Change a supplier’s stock	แก้ไขสต็อกของซัพพลายเออร์	1. Open [Stock](/wholesale/stock) and choose the supplier.\n2. Type over a status, quantity or price. Enter moves down, and Esc undoes the cell.\n3. Press **Save**, or Ctrl+Enter. Values that you did not edit are left as they are.\n\nFor many rows, press **Export**, edit the file, and bring it back with **Import a file**. You see each row’s change before anything is sent.	1. เปิดหน้า [สต็อกสินค้า](/wholesale/stock) แล้วเลือกซัพพลายเออร์\n2. แก้สถานะ จำนวน หรือราคาในตาราง กด Enter เพื่อเลื่อนลง และ Esc เพื่อคืนค่าเดิม\n3. กด **บันทึก** หรือ Ctrl+Enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน\n\nหากมีหลายแถว ให้กด **ส่งออก** แก้ไฟล์ แล้วกด **นำเข้าจากไฟล์** คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	1. Open [Stock](/wholesale/stock) and choose the supplier.\n2. Type over a status, quantity or price. Enter moves down, and Esc undoes the cell.\n3. Press **Save**, or Ctrl+Enter. Values that you did not edit are left as they are.\n\nFor many rows, press **Export**, edit the file, and bring it back with **Import a file**. You see each row’s change before anything is sent.	1. เปิดหน้า [สต็อกสินค้า](/wholesale/stock) แล้วเลือกซัพพลายเออร์\n2. แก้สถานะ จำนวน หรือราคาในตาราง กด Enter เพื่อเลื่อนลง และ Esc เพื่อคืนค่าเดิม\n3. กด **บันทึก** หรือ Ctrl+Enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน\n\nหากมีหลายแถว ให้กด **ส่งออก** แก้ไฟล์ แล้วกด **นำเข้าจากไฟล์** คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	change a supplier’s stock แก้ไขสต็อกของซัพพลายเออร์ open stock and choose the supplier. type over a status, quantity or price. enter moves down, and esc undoes the cell. press save, or ctrl+enter. values that you did not edit are left as they are. for many rows, press export, edit the file, and bring it back with import a file. you see each row’s change before anything is sent. เปิดหน้า สต็อกสินค้า แล้วเลือกซัพพลายเออร์ แก้สถานะ จำนวน หรือราคาในตาราง กด enter เพื่อเลื่อนลง และ esc เพื่อคืนค่าเดิม กด บันทึก หรือ ctrl+enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน หากมีหลายแถว ให้กด ส่งออก แก้ไฟล์ แล้วกด นำเข้าจากไฟล์ คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง	published	2027-01-04 16:52:36.119+00	\N
7ab5bfee-112c-4080-b294-04153fdb2ce6	employees	article	1c932bb1-75d4-4317-aa60-ecc65f62b87f	2	Assign products to suppliers	เพิ่มสินค้าให้ซัพพลายเออร์	1. Open [Assign products](/wholesale/ws-addproduct). Choose the suppliers, and give a quantity and a price.\n2. Tick products and press **Preview the selected**, or use **Preview all that match** or **From a file**.\n3. Check the preview, and send it. You can close the page and follow it in [Jobs](/jobs).\n\nProducts that a supplier already carries are left alone, so **Retry the failed** is safe to press.	1. เปิดหน้า [เพิ่มสินค้าให้ซัพพลายเออร์](/wholesale/ws-addproduct) เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา\n2. เลือกสินค้าแล้วกด **ดูตัวอย่างรายการที่เลือก** หรือใช้ **ดูตัวอย่างทุกรายการที่ตรงกัน** หรือ **จากไฟล์**\n3. ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ [งานเบื้องหลัง](/jobs)\n\nสินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด **ลองรายการที่ไม่สำเร็จใหม่** ได้โดยไม่เกิดรายการซ้ำ	1. Open [Assign products](/wholesale/ws-addproduct). Choose the suppliers, and give a quantity and a price.\n2. Tick products and press **Preview the selected**, or use **Preview all that match** or **From a file**.\n3. Check the preview, and send it. You can close the page and follow it in [Jobs](/jobs).\n\nProducts that a supplier already carries are left alone, so **Retry the failed** is safe to press.	1. เปิดหน้า [เพิ่มสินค้าให้ซัพพลายเออร์](/wholesale/ws-addproduct) เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา\n2. เลือกสินค้าแล้วกด **ดูตัวอย่างรายการที่เลือก** หรือใช้ **ดูตัวอย่างทุกรายการที่ตรงกัน** หรือ **จากไฟล์**\n3. ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ [งานเบื้องหลัง](/jobs)\n\nสินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด **ลองรายการที่ไม่สำเร็จใหม่** ได้โดยไม่เกิดรายการซ้ำ	assign products to suppliers เพิ่มสินค้าให้ซัพพลายเออร์ open assign products. choose the suppliers, and give a quantity and a price. tick products and press preview the selected, or use preview all that match or from a file. check the preview, and send it. you can close the page and follow it in jobs. products that a supplier already carries are left alone, so retry the failed is safe to press. เปิดหน้า เพิ่มสินค้าให้ซัพพลายเออร์ เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา เลือกสินค้าแล้วกด ดูตัวอย่างรายการที่เลือก หรือใช้ ดูตัวอย่างทุกรายการที่ตรงกัน หรือ จากไฟล์ ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ งานเบื้องหลัง สินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด ลองรายการที่ไม่สำเร็จใหม่ ได้โดยไม่เกิดรายการซ้ำ	published	2027-01-04 16:52:36.119+00	\N
bb8e058c-2047-4598-9300-5dc6686a4d42	employees	sub	ec313a89-2601-44e8-9332-4860cb95e954	1	Sales	ฝ่ายขาย					sales ฝ่ายขาย	published	2027-01-04 16:52:36.119+00	\N
93a0f8c1-6d6e-4f90-ad05-26e2958c3cfe	employees	article	bb8e058c-2047-4598-9300-5dc6686a4d42	0	Decide a request to sell alcohol	พิจารณาคำขอขายแอลกอฮอล์	1. Open the requests of [groceries](/grocery/document?status=pending) or [suppliers](/wholesale/document?status=pending), and choose one.\n2. Press **Approve**, or write a remark and press **Refuse**. The next request opens by itself.\n\nTo decide several at once, tick them and press **Decide…**. One that a colleague decided meanwhile is skipped, and you are told.	1. เปิดคำขอของ [ร้านค้า](/grocery/document?status=pending) หรือ [ซัพพลายเออร์](/wholesale/document?status=pending) แล้วเลือกคำขอ\n2. กด **อนุมัติ** หรือกรอกหมายเหตุแล้วกด **ไม่อนุมัติ** จากนั้นคำขอถัดไปจะเปิดขึ้นเอง\n\nหากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด **พิจารณา…** คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	1. Open the requests of [groceries](/grocery/document?status=pending) or [suppliers](/wholesale/document?status=pending), and choose one.\n2. Press **Approve**, or write a remark and press **Refuse**. The next request opens by itself.\n\nTo decide several at once, tick them and press **Decide…**. One that a colleague decided meanwhile is skipped, and you are told.	1. เปิดคำขอของ [ร้านค้า](/grocery/document?status=pending) หรือ [ซัพพลายเออร์](/wholesale/document?status=pending) แล้วเลือกคำขอ\n2. กด **อนุมัติ** หรือกรอกหมายเหตุแล้วกด **ไม่อนุมัติ** จากนั้นคำขอถัดไปจะเปิดขึ้นเอง\n\nหากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด **พิจารณา…** คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	decide a request to sell alcohol พิจารณาคำขอขายแอลกอฮอล์ open the requests of groceries or suppliers, and choose one. press approve, or write a remark and press refuse. the next request opens by itself. to decide several at once, tick them and press decide…. one that a colleague decided meanwhile is skipped, and you are told. เปิดคำขอของ ร้านค้า หรือ ซัพพลายเออร์ แล้วเลือกคำขอ กด อนุมัติ หรือกรอกหมายเหตุแล้วกด ไม่อนุมัติ จากนั้นคำขอถัดไปจะเปิดขึ้นเอง หากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด พิจารณา… คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ	published	2027-01-04 16:52:36.119+00	\N
66b6eb24-307d-465d-91aa-df286a6ebb06	employees	article	bb8e058c-2047-4598-9300-5dc6686a4d42	1	Survey a store	สำรวจร้านค้า	1. On your phone, open [Store surveys](/sales/storesurvey) and press **Add survey**.\n2. Give the store’s name and take a photo. Type a postcode or sub-district to fill in the address.\n3. Press **Save**.\n\nIf the signal drops, a new survey stays on your phone. Open **Add survey** again and save it. Logging out removes it.	1. เปิดหน้า [แบบสำรวจร้านค้า](/sales/storesurvey) ในโทรศัพท์ แล้วกด **เพิ่มแบบสำรวจ**\n2. กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่\n3. กด **บันทึก**\n\nหากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด **เพิ่มแบบสำรวจ** อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	1. On your phone, open [Store surveys](/sales/storesurvey) and press **Add survey**.\n2. Give the store’s name and take a photo. Type a postcode or sub-district to fill in the address.\n3. Press **Save**.\n\nIf the signal drops, a new survey stays on your phone. Open **Add survey** again and save it. Logging out removes it.	1. เปิดหน้า [แบบสำรวจร้านค้า](/sales/storesurvey) ในโทรศัพท์ แล้วกด **เพิ่มแบบสำรวจ**\n2. กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่\n3. กด **บันทึก**\n\nหากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด **เพิ่มแบบสำรวจ** อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	survey a store สำรวจร้านค้า on your phone, open store surveys and press add survey. give the store’s name and take a photo. type a postcode or sub-district to fill in the address. press save. if the signal drops, a new survey stays on your phone. open add survey again and save it. logging out removes it. เปิดหน้า แบบสำรวจร้านค้า ในโทรศัพท์ แล้วกด เพิ่มแบบสำรวจ กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่ กด บันทึก หากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด เพิ่มแบบสำรวจ อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้	published	2027-01-04 16:52:36.119+00	\N
a6e0703c-e007-4a59-91bb-4dbdf6a784a7	employees	sub	ec313a89-2601-44e8-9332-4860cb95e954	2	Finance	การเงิน					finance การเงิน	published	2027-01-04 16:52:36.119+00	\N
f9efbc49-d817-461e-bc46-9390f6792a62	employees	article	a6e0703c-e007-4a59-91bb-4dbdf6a784a7	0	Pay suppliers	จ่ายเงินให้ซัพพลายเออร์	1. Open [Pay-out batches](/finance/payouts) and press **Prepare pay-outs**.\n2. Someone else opens each batch, checks its accounts and presses **Approve**.\n3. Once the file is verified, download it and give it to the bank, once.\n4. Press **Record the bank’s result**.\n\nWhat cannot be paid is listed under **Exceptions**, with its reason.	1. เปิดหน้า [รอบจ่าย](/finance/payouts) แล้วกด **เตรียมรอบจ่าย**\n2. ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด **อนุมัติ**\n3. เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว\n4. กด **บันทึกผลจากธนาคาร**\n\nรายการที่จ่ายไม่ได้จะอยู่ใน **รายการยกเว้น** พร้อมเหตุผล	1. Open [Pay-out batches](/finance/payouts) and press **Prepare pay-outs**.\n2. Someone else opens each batch, checks its accounts and presses **Approve**.\n3. Once the file is verified, download it and give it to the bank, once.\n4. Press **Record the bank’s result**.\n\nWhat cannot be paid is listed under **Exceptions**, with its reason.	1. เปิดหน้า [รอบจ่าย](/finance/payouts) แล้วกด **เตรียมรอบจ่าย**\n2. ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด **อนุมัติ**\n3. เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว\n4. กด **บันทึกผลจากธนาคาร**\n\nรายการที่จ่ายไม่ได้จะอยู่ใน **รายการยกเว้น** พร้อมเหตุผล	pay suppliers จ่ายเงินให้ซัพพลายเออร์ open pay-out batches and press prepare pay-outs. someone else opens each batch, checks its accounts and presses approve. once the file is verified, download it and give it to the bank, once. press record the bank’s result. what cannot be paid is listed under exceptions, with its reason. เปิดหน้า รอบจ่าย แล้วกด เตรียมรอบจ่าย ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด อนุมัติ เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว กด บันทึกผลจากธนาคาร รายการที่จ่ายไม่ได้จะอยู่ใน รายการยกเว้น พร้อมเหตุผล	published	2027-01-04 16:52:36.119+00	\N
4c88bb8f-d783-4e0c-9b0b-2201a2eaf56d	employees	sub	ec313a89-2601-44e8-9332-4860cb95e954	3	Marketing	การตลาด					marketing การตลาด	published	2027-01-04 16:52:36.119+00	\N
1e070e70-5be1-4ba6-b81f-5d6197b71008	employees	article	4c88bb8f-d783-4e0c-9b0b-2201a2eaf56d	0	Give shops a coupon	แจกคูปองให้ร้านค้า	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	give shops a coupon แจกคูปองให้ร้านค้า open platform coupons and press add coupon. read it in words before you save, since it cannot be edited. open the coupon. under assign to shops, pick shops, give a file, or choose every shop. press review, check the number of shops and the greatest cost, and press assign. shops that talad has already given it to are left out. if a row below says unknown, ask one of its shops, then press it arrived or it did not. เปิดหน้า คูปองแพลตฟอร์ม แล้วกด เพิ่มคูปอง อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้ เปิดคูปอง ที่ แจกให้ร้านค้า ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก ทุกร้านค้า กด ตรวจสอบ ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด แจกคูปอง ร้านที่เคยได้รับผ่าน talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า ไม่ทราบผล ให้สอบถามร้านค้า แล้วกด ได้รับแล้ว หรือ ยังไม่ได้รับ	published	2027-01-04 16:52:36.119+00	\N
2d953131-e507-4b53-a6e1-4b054efa1286	employees	article	4c88bb8f-d783-4e0c-9b0b-2201a2eaf56d	1	Make a QR code	สร้างคิวอาร์โค้ด	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	make a qr code สร้างคิวอาร์โค้ด open the qr code maker, choose the app and the channel, and download a png, or an svg for print. make one code for each channel, so that the advertising dashboard can tell their visits apart. เปิดหน้า สร้างคิวอาร์โค้ด เลือกแอปและช่องทาง แล้วดาวน์โหลด png หรือ svg สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ แดชบอร์ดโฆษณา แยกยอดเข้าชมได้	published	2027-01-04 16:52:36.119+00	\N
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
01a2e19d-f91e-7759-a4be-d33cd1ba3266	payout-preparation	01a2e19d-f757-7379-9d8f-478cfde5fb99	{"en": "Prepare pay-outs", "th": "เตรียมรอบจ่าย"}	{"cutOff": "2026-12-30T16:59:59.999Z"}	{payouts.prepare}	f1de8b03-151d-4809-a61e-53d631e4719e	done	1	2027-01-04 16:52:51.286+00	5	5	\N	\N	2027-01-04 16:52:36.254+00	2027-01-04 16:52:36.513+00	0	2027-01-04 16:52:36.286+00
01a2e19d-f9b6-72fa-b1bc-29b036d30f9b	export	01a2e19d-f757-7379-9d8f-478cfde5fb99	{"en": "Pay-outs (CSV)", "th": "รายการเงินออก (CSV)"}	{"list": "transactions.payOut", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "language": "en", "unmasked": false}	{transactions.read}	c13874af-be2d-4a5e-9aa0-b840e00fc48f	done	1	2027-01-04 16:52:51.477+00	0	0	\N	01a2e19d-fa11-759c-b60d-a074e1b65465	2027-01-04 16:52:36.406+00	2027-01-04 16:52:36.574+00	0	2027-01-04 16:52:36.477+00
01a2e19d-f99a-71a5-a3ad-7ba6410ea436	export	01a2e19d-f757-7379-9d8f-478cfde5fb99	{"en": "Daily pay-ins (XLSX)", "th": "Daily pay-ins (XLSX)"}	{"list": "transactions.payIn", "name": "Daily pay-ins", "format": "xlsx", "roleId": "finance", "columns": ["transactionNo", "startedAt", "orderNo", "name", "amount", "paymentFee", "total"], "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "language": "en", "unmasked": false}	{transactions.read}	d448d8bf-6b1d-4fd8-bba2-5d13745cc134	done	1	2027-01-04 16:52:51.402+00	0	0	\N	01a2e19d-f9eb-750c-971e-0670b3e05c27	2027-01-04 16:52:36.378+00	2027-01-04 16:52:36.662+00	0	2027-01-04 16:52:36.402+00
01a2e19d-faf4-72a0-9cc4-4e43aa7995dd	payout-batch	01a2e19d-f778-74b4-8008-402ff5b11c86	{"en": "Pay-out batch PB000001", "th": "รอบจ่าย PB000001"}	{"batchId": "01a2e19d-fa6b-7186-8a05-38bf7a7106b6"}	{payouts.approve}	d05794b2-8737-4577-856e-cf998e51fd6f	done	1	2027-01-04 16:52:51.739+00	2	2	\N	\N	2027-01-04 16:52:36.724+00	2027-01-04 16:52:36.896+00	0	2027-01-04 16:52:36.739+00
\.


COPY public."LedgerDay" (ledger, day, "asOf", version, rows, totals, groups) FROM stdin;
\.


COPY public."LedgerPass" (ledger, reach, "asOf", began, cursor, done, total, "busyUntil", failure, "createdAt") FROM stdin;
\.


COPY public."Lookup" (name, items, version, "loadedVersion", "loadedAt") FROM stdin;
transaction-statuses	[{"id": "REFUNDED", "name": "คืนเงินแล้ว"}, {"id": "SUCCESS", "name": "ชำระเงินสำเร็จ"}, {"id": "PENDING", "name": "รอชำระเงิน"}, {"id": "READY", "name": "รอโอนเงิน"}, {"id": "ON_HOLD", "name": "ระงับการโอน"}, {"id": "WITHDRAWN", "name": "โอนเงินแล้ว"}]	1	1	2027-01-04 16:52:36.847+00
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
01a2e19d-fa82-7117-8cc1-80661efff7c2	2	MCL	awaiting	1	2026-12-30 16:59:59.999+00	1	437834	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	01a2e19d-f91e-7759-a4be-d33cd1ba3266	\N	\N	\N	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.61+00
01a2e19d-fa6b-7186-8a05-38bf7a7106b6	1	DCT	released	1	2026-12-30 16:59:59.999+00	2	660105	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	01a2e19d-f91e-7759-a4be-d33cd1ba3266	01a2e19d-f778-74b4-8008-402ff5b11c86	approver	2027-01-04 16:52:36.718+00	2027-01-05	01a2e19d-faf4-72a0-9cc4-4e43aa7995dd	01a2e19d-fb7f-72ce-9edb-99048c616b3c	\N	\N	\N	2027-01-04 16:52:36.587+00
\.


COPY public."PayoutExport" (id, "batchId", source, state, name, bytes, failure) FROM stdin;
1	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	upstream	released	KBANK_DCT_20270104235236.txt	\N	\N
\.


COPY public."PayoutFinding" (id, kind, "transactionNo", "orderNo", supplier, "startedAt", satang) FROM stdin;
\.


COPY public."PayoutHold" ("supplierId", supplier, note, "heldBy", "createdAt") FROM stdin;
\.


COPY public."PayoutItem" (id, "transactionId", claim, "batchId", state, reason, note, sent, "transactionNo", "orderNo", "supplierId", supplier, "startedAt", satang, bank, payee, "accountKey", "accountChange", "previousAccount", proposal, "proposedById", "proposedBy", "decidedById", "decidedBy", "updatedAt") FROM stdin;
0d633683-75cd-4193-930e-5f3506d25dfd	4470	4470	01a2e19d-fa82-7117-8cc1-80661efff7c2	listed	\N	\N	f	TX0000004470	OD2612280002162	2	ร้านมาลีซัพพลาย	2026-12-29 01:40:45+00	437834	SCB	\\x01938bf68325b84203ab9be4e44d07a80a5d46c18f788e0922d85eae4674494df63709b0a0130400f801b05376c00e4082e565ed46148080ecc97a43ac2555cae2d722b1b8818120e47fb2f24adb017b92b4b93e759585b8239a41097a85eef2dece1104b5117b2dd0ca875632bf5d2b345885cba4583049dd52695b2906fea76b5cf509b60219e9c2d6b14d1daf47b6b2fdb09aac4aa7db88fce68d01e5765b160ea4390f3623593d	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.512+00
e04a2187-57e5-411c-a52b-bc32445cf362	4680	4680	\N	exception	over-limit	\N	f	TX0000004680	\N	2	ร้านมาลีซัพพลาย	2026-12-29 03:00:00+00	215000000	SCB	\\x01938bf683ce79fc8126dcb803b3eedca4f012a0a441241dd7935ddb7fbf4ec1a31bcf90bdb7d12d3684b781b58f72a4a19ab7b8fe903d57c4cdb8651058e97edab6d11392d83acc5b51f5a2d44519b1db41f2cc64ad0936f11397e8e53607f75edc2e9a299a9aa8c6d364d9721ceac699d820a82d7a260d2c07b98005d1285cebcd3fda8772873ad3248e8d9ecf9443e6ecd02c56f7bb2115c6754a465b5ed0fce16d3dc905f7cfaa	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.512+00
9f970a8a-1ad5-4e4f-98f8-c993538883cc	4472	4472	\N	exception	wallet	\N	f	TX0000004472	OD2612280002164	4	บริษัท มั่งมีฟู้ดส์ เจริญศิลป์ จำกัด	2026-12-29 08:39:17+00	32093	TRUEWALLET	\\x01938bf6831c396f006c300643366511fbcd0469604174ad8fda33f46ecc180e1b27b165fdfe5b3943e6c1620b4de50bdc9569e0c6acad76c03fb58a7d270010e2f999cfcd2bc34ef28527c674de24b3430aa217e717771c48f4492f91b670ec66d2235458c56ca8d47a4cf2d9d9feab2426dc169f4fa7532814f7d862a26350340a39edc06023eaa93016690605c27412c0304b133252106f00a4e11dab491057086a22156988ec811baa9794f1e01bb2f203bac59877e5ab122303a2ba50166d01997be64f9aacfb3a17b1dea5028e2cb70592b6c079803fcf3a33dddc66ca061f	3-ljV_EWgNkKQ_Hx8DxR008TEwEMIEUM0pWrKyFVGpE	first	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.512+00
860ff2e3-b7bb-495d-866c-c3f5a7430d86	4471	4471	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	marked	\N	\N	t	TX0000004471	OD2612280002163	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-28 19:02:45+00	206631	KBANK	\\x01938bf68332755147db0c984dd9e9c36a862f45437a77f5990b215ba309ac406b55cce25eb2f8f21e8c0c61969bbe18e9a163d81c2bcbefd447650538a8b9216be577e33a18d3e728a393b91e84b7ed640fa7653bb53c46e4d08131b8d1d3ce0424ed35b2a8cd8122f9a019c8a3665788a1f3c90a25543302d64916e493825ae67751d2be12da28e8e072270efda24fb231e9322c4b0f6032a7a652eadd11f8475f7e0ed2f692471b9a2f9d73e87eac5a2f5cd6ce034b08c3480c923deb45c1007e63a340a6ae1cc23fb2bbf67f6589b7a658f1a4ba642e49945ecdce51931cee87e6da01239424f22d6c6e9826	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.803+00
9084b358-cc09-4fad-8abe-5c5947bad997	4451	4451	01a2e19d-fa6b-7186-8a05-38bf7a7106b6	marked	\N	\N	t	TX0000004451	OD2612270002143	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-29 00:51:38+00	453474	KBANK	\\x01938bf683a44bc2631a862bc7fc54bdd46b6891ee4f70151475f1f0ae4cd1da5e9db50cc5c9fc8dbc4661a07db949c290f6faefc9f5a7e809c8b572881081bf8ae822e5c0c2b1fb205631ed7c1f6a29025f032c387863470030a76c6357046a3627ecfd5b167ee1fe56e00505fe803e3f87f1a6d562f08299daccf681a370edaf50155ce768aa81b49b480588e3cfedcaaed5c5c766ed64b4618f7e5069b9fe3762a3fda7abb82a90c3e76fd07f5649b25936063441705ec70081c5ddaa26c975ca135c0caccb7cd0e05120096f15ea5838222187350851572a35149bed3000e0a2e0cfb5e9271dc6c1b0c0cea4	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 16:52:36.803+00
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


COPY public."Rush" (id, until) FROM stdin;
\.


COPY public."SavedView" (id, "ownerId", owner, list, name, filters, columns, "roleId") FROM stdin;
01a2e19d-f940-7281-8913-22bf120e191c	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	/transactions/pay-in	Completed pay-ins	{"status": "SUCCESS"}	{transactionNo,startedAt,orderNo,name,amount,paymentFee,total}	finance
\.


COPY public."Schedule" (id, "ownerId", owner, name, kind, "viewId", format, language, period, "roleId", cadence, weekday, "monthDay", "time", "nextRunAt", failure, "createdAt") FROM stdin;
01a2e19d-f963-72ab-af8a-a17bbe563444	01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	Daily pay-ins	export	01a2e19d-f940-7281-8913-22bf120e191c	xlsx	en	yesterday	finance	daily	1	1	07:00	2027-01-05 00:00:00+00	\N	2027-01-04 16:52:36.323+00
\.


COPY public."ScheduleRun" (id, "scheduleId", "dueAt", manual, "periodFrom", "periodTo", "jobId") FROM stdin;
01a2e19d-f9a4-76c5-ba1a-399984a6439d	01a2e19d-f963-72ab-af8a-a17bbe563444	2027-01-04 16:52:36.372+00	t	2027-01-03	2027-01-03	01a2e19d-f99a-71a5-a3ad-7ba6410ea436
\.


COPY public."Session" (id, "staffId", "createdAt", "lastActiveAt", "verifiedAt", "enrolSecret", ip, "userAgent", "passwordOnly") FROM stdin;
683feb11-518b-4d3e-8b7a-6dda3eebfa64	01a2e19d-f757-7379-9d8f-478cfde5fb99	2027-01-04 16:52:37.153+00	2027-01-04 16:52:37.153+00	2027-01-04 16:52:37.151+00	\N	127.0.0.1	\N	f
\.


COPY public."Setting" (name, value) FROM stdin;
payouts-database	"7726996426276305272 00000001 727"
data-keys	["938bf683"]
audit-keys	["e5d2e374"]
seeded	["admin", "finance", "approver", "support", "catalogue", "sales", "marketing", "staff.manage", "roles.manage", "menus.manage", "support-users.read", "support-users.reveal", "system.read", "personal.export", "audit.read", "catalogue.read", "catalogue.write", "master-data.read", "master-data.write", "suppliers.read", "suppliers.reveal", "groceries.read", "groceries.reveal", "groceries.reset-password", "alcohol.decide", "stock.read", "stock.write", "surveys.read", "surveys.write", "surveys.reveal", "jobs.oversee", "directory.read", "orders.read", "transactions.read", "transactions.reveal", "transactions.withdraw", "payouts.read", "payouts.prepare", "payouts.approve", "payouts.download", "schedules.manage", "coupons.read", "coupons.write", "coupons.assign", "promotions.delete", "packages.read", "packages.write", "adverts.read", "adverts.write", "notices.read", "help.write"]
trial-accounts	true
help-guide	true
trial-samples	true
\.


COPY public."Staff" (id, username, name, "upstreamId", "passwordHash", "totpSecret", "totpStep", disabled, "createdAt", deleted, email, "lastSignInAt", "positionId") FROM stdin;
01a2e19d-f778-74b4-8008-402ff5b11c86	approver	approver	\N	$argon2id$v=19$m=19456,t=2,p=1$ZQRpMz/cQFgFBTLbcJEmrw$buopksfssiLmhRlixqEywmI1IE/YXgCAMwMPB3aJYl8	\\x01938bf68321711a7a6cd629c6de3c8561f7634eb928cfc522f69a45c258dcd7c6256f3630582d8abfc70073bd8a0f5791101a49ce3f621029d96a8fc5878b8730	0	f	2027-01-04 16:52:35.832+00	f	\N	\N	\N
01a2e19d-f757-7379-9d8f-478cfde5fb99	finance	finance	\N	$argon2id$v=19$m=19456,t=2,p=1$GVJKMIOEFeVP7h/s2aGiSw$i4+iLwJYh0uSoxshN/kx4iDxkq8mJ2a6JWOLojWa538	\\x01938bf6839e6679b7ca102d817410570a18e122019d862279b54d8ab81fb1c9983b56ec60ee7f832611d362154d50e95b280a989f001833667ecc53d54e92d6db	59969385	f	2027-01-04 16:52:35.799+00	f	\N	2027-01-04 16:52:37.153+00	\N
\.


COPY public."StaffRole" ("staffId", "roleId") FROM stdin;
01a2e19d-f757-7379-9d8f-478cfde5fb99	finance
01a2e19d-f778-74b4-8008-402ff5b11c86	approver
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
b2f886bc-ee4d-4d17-af52-d8c1240e1e8e	fc27e97b9a61877f7f59d59a69c8c0bd2cd3271bc44b9f208800ed458d18a10b	2027-01-04 16:52:35.067427+00	20270101000000_extensions	\N	\N	2027-01-04 16:52:35.067427+00	1
3ca520a5-99ed-40dc-adbb-22fb29eb2b9f	7a3ce5605f6db90578fe7aac712e68da82c572f363a433f25c7b5e0753c0e06b	2027-01-04 16:52:35.067427+00	20270102181135_initial	\N	\N	2027-01-04 16:52:35.067427+00	1
fc30dbb7-a469-4199-9a65-f347f9905402	6f81d3653a04a02b983ee38797434010853db04de34f26d37e0c2832f4470ebd	2027-01-04 16:52:35.067427+00	20270104011000_access_and_seals	\N	\N	2027-01-04 16:52:35.067427+00	1
83fa03ef-016f-467a-85d8-07a9883e167d	0a8d3fb0489f3c111d544458cc53beade9be56d98ff9f62b4ea80d8054612a38	2027-01-04 16:52:35.067427+00	20270104011711_products	\N	\N	2027-01-04 16:52:35.067427+00	1
e6eaccd7-891c-4ada-a191-d0d5053efd88	157b72049151c5f2e432640e48acf3ac2b4378945a53fadc0661461ce9f32adf	2027-01-04 16:52:35.067427+00	20270104014337_payouts_and_schedules	\N	\N	2027-01-04 16:52:35.067427+00	1
1f7c505d-9b11-440d-a209-e6f5edb42135	f4b805dea1cf8ae8a14fcc3d5d08dcd6b25a895a7eec1c420af9217f4aff20b9	2027-01-04 16:52:35.067427+00	20270104014521_marketing	\N	\N	2027-01-04 16:52:35.067427+00	1
d4853ba4-1a70-4670-a292-13b5ff118add	0fd0b5ec9516fb9bfc272af3712f3761279fa049b319e271d9de5ae54c69e107	2027-01-04 16:52:35.067427+00	20270104014551_batches	\N	\N	2027-01-04 16:52:35.067427+00	1
499c4867-c0d1-4ccd-8c0d-9ecfc2f52e70	d5e5c24ba546cdfcbe73b722cf76aad0732d024981bb58fb7b310a92b70e8d39	2027-01-04 16:52:35.067427+00	20270104014828_search	\N	\N	2027-01-04 16:52:35.067427+00	1
5513c2d2-56c1-4a10-9c34-b733d3208792	e82e011e09ac9063cb8f313230e89544be0754b520478ccfee3484387613b971	2027-01-04 16:52:35.067427+00	20270104015453_ledger	\N	\N	2027-01-04 16:52:35.067427+00	1
7979da05-79e4-433f-b91f-48222783fcf3	5aaf800d0323e3300e8ad135ff2601a80175114fa234374e56dfa11efb26b833	2027-01-04 16:52:35.067427+00	20270104020716_advert_days	\N	\N	2027-01-04 16:52:35.067427+00	1
011c7e00-1387-438f-8396-4c3a3bda087d	a333faab06b9f4469ab4422db9be0c5a32611fadbed1bfbc9a3e4b70138005ff	2027-01-04 16:52:35.067427+00	20270104122000_restored_exceptions	\N	\N	2027-01-04 16:52:35.067427+00	1
bbab47a1-2b89-4a8a-8636-51efde3ded00	10b1ed9ce114c45306db41334df841f4b49e06490aef67d5e2df9a99a4583f3b	2027-01-04 16:52:35.067427+00	20270104154715_joinable_chunks	\N	\N	2027-01-04 16:52:35.067427+00	1
455a9de5-f3f4-4426-9d44-48162ce12c8c	8d9637a7e91d4ee07abb09d3b91bbc6e1c5ac090f0783984525744b30fe1042b	2027-01-04 16:52:35.067427+00	20270104161725_rush	\N	\N	2027-01-04 16:52:35.067427+00	1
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


ALTER TABLE ONLY public."Rush"
    ADD CONSTRAINT "Rush_pkey" PRIMARY KEY (id);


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



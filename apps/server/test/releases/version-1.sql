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
1	2027-01-04 12:27:53.148+00	\N	\N	staff.create-trial	staff	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	done	[]	{}	99dd7c4b-c23e-4f5d-923c-f1c415fb3398	\N	\N	\N	\\xe5d2e374c1c6e7d87fbdf377d4640f46a6402df0248f52ab2848a67a
2	2027-01-04 12:27:53.258+00	\N	\N	staff.create-trial	staff	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	done	[]	{}	2abd5d42-d1d8-46f8-ba29-7df3f0078bbe	\N	\N	\N	\\xe5d2e37416e99d9c0f6aae48d25bce521f78e4745274c67b90c9d8f6
3	2027-01-04 12:27:54.487+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	batch.request	batch	\N	\N	done	[]	{"job": "01a2e0ab-a2d6-73fd-bd33-cf99ac8695b6", "cutOff": "2026-12-30T16:59:59.999Z"}	d26df09f-a5e5-44e9-be5e-f171a3d07de0	\N	\N	\N	\\xe5d2e374d44891714c964431a110aaab57220ec0b9b02a97c4d2510b
4	2027-01-04 12:27:54.75+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	view.save	view	01a2e0ab-a3a4-745c-a171-6b6c9ab0c07f	Completed pay-ins	done	[]	{"list": "/transactions/pay-in", "roleId": "finance"}	a6194642-8d07-41a2-9bd5-db0062632e79	\N	\N	\N	\\xe5d2e37499100676ec5f854112221ef764f8817659a0ff2c80c3eb41
5	2027-01-04 12:27:55.122+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	schedule.create	schedule	01a2e0ab-a561-707e-a1e0-c17dfddfb441	Daily pay-ins	done	[{"to": "Daily pay-ins", "from": null, "field": "name"}, {"to": "export", "from": null, "field": "kind"}, {"to": "01a2e0ab-a3a4-745c-a171-6b6c9ab0c07f", "from": null, "field": "viewId"}, {"to": "xlsx", "from": null, "field": "format"}, {"to": "en", "from": null, "field": "language"}, {"to": "yesterday", "from": null, "field": "period"}, {"to": "finance", "from": null, "field": "roleId"}, {"to": "daily", "from": null, "field": "cadence"}, {"to": 1, "from": null, "field": "weekday"}, {"to": 1, "from": null, "field": "monthDay"}, {"to": "07:00", "from": null, "field": "time"}]	{}	002fd4b2-88c8-4e22-bb35-8d3be6bd0c41	\N	\N	\N	\\xe5d2e37481926292db87d56812d6c1a9d257bab5f8760c12a7099737
6	2027-01-04 12:27:55.407+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	pay-in.export	pay-in	\N	\N	done	[]	{"job": "01a2e0ab-a66f-702b-8eb6-892bb3b05a81", "format": "xlsx", "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "unmasked": false}	82cef493-cdb6-48cd-bbf1-1d7f3d6edc01	\N	\N	\N	\\xe5d2e374f3d106c291e6210de8916cfc66ccc25d59682dcaecf729aa
7	2027-01-04 12:27:55.459+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	schedule.run	schedule	01a2e0ab-a561-707e-a1e0-c17dfddfb441	Daily pay-ins	done	[]	{"to": "2027-01-03", "job": "01a2e0ab-a66f-702b-8eb6-892bb3b05a81", "from": "2027-01-03", "manual": true}	82cef493-cdb6-48cd-bbf1-1d7f3d6edc01	\N	\N	\N	\\xe5d2e374f8c576553fa1b646f76c9c801606a8b15570919afe41ae8a
8	2027-01-04 12:27:55.583+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	batch.prepare	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	done	[]	{"count": 1, "total": "4534.74"}	d26df09f-a5e5-44e9-be5e-f171a3d07de0	\N	\N	\N	\\xe5d2e3744948167684fd41797c21e776d60a5d71c60db03f07fc520d
9	2027-01-04 12:27:55.613+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	pay-out.export	pay-out	\N	\N	done	[]	{"job": "01a2e0ab-a75a-7789-b303-570229c888e9", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "unmasked": false}	74468ef5-5036-4066-ba7e-0418cd9133f6	\N	\N	\N	\\xe5d2e374b0191fc25e1a632388c5fca50e131060f039f2b96a13feca
10	2027-01-04 12:27:55.65+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	batch.prepare	batch	01a2e0ab-a759-74a2-83be-36c03d53a6ff	PB000002	done	[]	{"count": 1, "total": "5168.02"}	d26df09f-a5e5-44e9-be5e-f171a3d07de0	\N	\N	\N	\\xe5d2e3746949767426f376ea3fc81f9e0ff41692966ae8acb702628f
11	2027-01-04 12:27:56.447+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.approve	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	done	[]	{"job": "01a2e0ab-aa9d-75ba-a021-0b412c2a5e68", "count": 1, "total": "4534.74", "revision": 1, "effectiveDay": "2027-01-05"}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e374bd6677f2f3ee43f502d2501ce47b6c119e280f65ccb7f772
12	2027-01-04 12:27:56.65+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.mark	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	intent	[]	{"transactions": ["4451"]}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e374caf25674625ee0ee0b487131bb419606b54660218f4bef85
13	2027-01-04 12:27:56.744+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.mark	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	done	[]	{"transactions": ["4451"]}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e3747df4540cc5318a0cb40d54f414772d4c9bec943026dd0a91
14	2027-01-04 12:27:56.941+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.ask	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	intent	[]	{"source": "upstream"}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e374d4b7bb54073e30f4bcb6708ac358bc17e000ca6c5d336879
15	2027-01-04 12:27:57.02+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.ask	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	done	[]	{"source": "upstream"}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e37477c1d5e2be928a6aad48b52794bd4955bed28d6ea812ac41
16	2027-01-04 12:27:57.158+00	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	batch.release	batch	01a2e0ab-a737-75ff-958c-e914dc61da5a	PB000001	done	[]	{"count": 1, "total": "4534.74", "sha256": "e9b1acd97c7831ad990b36e1eba2507a704ae99f7d05d1a15a6870e8dc0b1c1f"}	5f31c991-1cc0-494b-befe-d08310ec02cf	\N	\N	\N	\\xe5d2e37476976696281fa295754d7be8dd575bf23f91ca8922036c64
17	2027-01-04 12:27:57.741+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	session.password	session	\N	\N	done	[]	{}	b8336ad9-1a2c-429f-96d0-cb4470889936	127.0.0.1	\N	\N	\\xe5d2e3740fc3134105a673d6df44bfc64ae6eed9b9263cf589ab210e
18	2027-01-04 12:27:57.866+00	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	session.sign-in	session	\N	\N	done	[]	{"recoveryCode": false}	40659765-ba69-4246-87fa-88b3249bf1f7	127.0.0.1	\N	\N	\\xe5d2e374ce7181920b844c732f1eb54036cc605b66129807506a71f3
\.


COPY public."AuditSeal" (number, at, ids, nonces, signature) FROM stdin;
1	2027-01-04 12:28:01.912+00	{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18}	\\xc1c6e7d87fbdf37716e99d9c0f6aae48d44891714c96443199100676ec5f854181926292db87d568f3d106c291e6210df8c576553fa1b6464948167684fd4179b0191fc25e1a63236949767426f376eabd6677f2f3ee43f5caf25674625ee0ee7df4540cc5318a0cd4b7bb54073e30f477c1d5e2be928a6a76976696281fa2950fc3134105a673d6ce7181920b844c73	\\xe5d2e3745e0008a02e82a723bd0f7228a097998004e82c861a7fcf1b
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
01a2e0ab-a897-7532-bb8c-3fe61fad5632	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	export	Pay-outs_2027-01-04_192755.csv	text/csv; charset=utf-8	{transactions.read}	t	0	251	c92007e97d890ed6d3afd1e8aa42cef48c6ff04b9f3b15c577819e77fc8f8276	2027-01-04 12:27:55.927+00	2027-02-03 12:27:55.908+00	2026-12-27	2026-12-28	f	\N	0	f
01a2e0ab-a7fc-701b-b227-19f4b92a3c4d	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	export	Daily_pay-ins_2027-01-03.xlsx	application/vnd.openxmlformats-officedocument.spreadsheetml.sheet	{transactions.read}	t	0	2574	07da4c08ae23eea6638df130601eac9c8687e169ef9173e80a937c7d676dddbb	2027-01-04 12:27:55.772+00	2027-02-03 12:27:55.747+00	2027-01-03	2027-01-03	f	finance	0	f
01a2e0ab-ad0b-75fe-9131-5a9e12d97315	\N	bank	KBANK_DCT_20270104192756.txt	text/plain; charset=windows-874	{payouts.download}	t	1	669	e9b1acd97c7831ad990b36e1eba2507a704ae99f7d05d1a15a6870e8dc0b1c1f	2027-01-04 12:27:57.067+00	\N	2026-12-29	2026-12-29	f	\N	453474	f
\.


COPY public."FileChunk" ("fileId", index, bytes) FROM stdin;
01a2e0ab-a897-7532-bb8c-3fe61fad5632	0	\\x01938bf68368abfebe923e332eed6adaaea96fee520482527cadcc912667339c7c3622246c68105da84ef108e8cd1911913fd2bfc8fbdec5c8f01c942ef70bb549aa4c845b2271e0d31b61644d0e51e6be3ab740ed1f254d8f6522a33afe78fe086a306df8bc7e565329da793c82736dd2d57c5bc7fe6cc682ad88ef583cd785064d67c883b1ebd5ab1e8f91f20e32e8cac38dcd5a7b9671239f4e3421b9f128a782e251b77331e7e03a6777ea4c6cbce63e02081231be81c856789ac2324fe017ed6ed3527e56eb95c0d2fcf190f39d3cca0c4a1d86eb370f2b3df9abb0859d367af7bdce786a66191b52249f684fa7e0b287b023b71d27ff6ec21407a8979202cf41bd3c7b942216019eb34988186b51a556470028cd1fd9a5182b
01a2e0ab-a7fc-701b-b227-19f4b92a3c4d	0	\\x01938bf683c8e4380f9a2eadae3dac1707406e0e5a2be1bd8d6959b8f47f6e2e7c39b8adf5f5d686e39de368f018933525a3780665a428bbe2db64af78e8629ddc7e8b7455238e54d76bbf445c48cc03a54caabae5ee1299101df8c05870af589f07452f806519d1ae428e6e29cbe4fc66e83353c979572cbe0ede3c4de44699a5c7d4067baffe710bbfdcfe7d208cb0d1508ca8fd1071aa1c3598d201057e8afa8f2ff74676d53b9f094bad5096daf58ba6cc33fcf477a52468aae147cbf389653824d85092196ad0df7986254dde9108a9936ba914189596893bd5174cd16b508d8f522e6ec84a66fff72db9541ba5ce3859997c595e54d618eacd71c71630854afe958db6696879846dd6966269562ad1dc01a1d9ba91ee2027cc43bffdaa38dc9712abba0b13f246118194f47b59401b7f6002c574cf829e19f8de8d3fc7fa2b6c87bca1f45573de12daba2a574646000b0c5524aa0dc7367ee732f7c85c3a9d58bd41d224cf532de33e311e67c44ef7b3b9328422a2009eae3764fe90771bd90298186c2378f83347880e9bb109154132ec596e13134f24539d812dc3ac3ee3a7c28f61175d03fb426a787ecac036033c6411d3ee2d67984f6d6470759fc0ed5faf0bbd6a6252c706112908621499a742d777c21bdb7161c73cc60a36621fdfa127fdb847ab14c22e2fe67fa1bb06fb7a07c4df7e677843da1b06948d143eed4616f9578642842112aed0e3dd9723e26b11365e427ea76b88e8fda893e6919ccd6d616976ac632b56865d5d8c0305469a175e88c0533a390f30dba825043f898db20766934495396f7688f4e10c30196b5f09b7ccb3346258cefba088e575cd3afde13e655dbb17824ebf64b8800c0aff662130b68e8551f76b4cba68944826609a3154fbb939cc4fe6ae71b8a1461427540403b01f26ebea593ba507e955fea16dc2c00e835e94ba96f26b89088cb269a72e23d1dbb7548af078e34afed02519a76905549df4318a2fe72c9047cf6c65f1f2fae267b9b8ee83f3f76ae4f4b1275d0b63d1776d4baf6af045b736ef6a85419c90a9e713754209a11a94f77e93fad484472321d08a0ffc4cb9971d3eafa2f9093f710cb2d5fa20d3187588ffefeea107add7199361bf874f0b624f7f82da05538662491240eeea26e3f27635fe3f7dc22cd2367a23ff8e94e6f91d5e6c36bc52813c077fee9fbce31273f2e8a48283345c18e2f8a9ee0ad0bbb7f20118b1aaa39af696ae5a520442688f4f32a03aa84b44cf7db862229bcd1c0395b00b89183aca55a7215970d66d619ddf0ad09046e227744ad8bfff0eb42f04d7676e271e2f420dbc6c4d7d343078269cade55434e80cb7bcda4ae2660f8d1b9e092af61a5212d362aed893d3491d5e743b4e6e06c34703a302c9c1ab73767450d4a30b1cd94a4276be9d0397282325f01ddccaf7ebdddf951bec49005b1a7ababcde724f590c3517226f0d78880aac940909eba669ebbdac1c15f96782b1898b8c784678d624047baa5dccf6b02554d3c8a7ba1ab2ab3fa405c18cc55b5362b9ab4516cb171661a730aaefd6af5596c53247a0895a80e2034de12f44a3dce82ed22a4a60c14b57cc996ff3d641fd6a96778225948efc6785bf889f444296d6ee4d307f1374deac24fb3621335f2c16e0e8324933c45f2f8969b0c23632ed51b062bbadb5e6cacd8c065e3fa9a6676ce684c83f7897ffcad353d718e0a6a1f08c7addf84efa9516555096ca14d3e21c991f3a4b121e5b9987215cb385286842de8dd7cc8b617d23508777057f465f4d4f3984eb7e57772d47d0c8adb2e7b3a6dbe6a09d23061dee01d7c27622c59aff7c1c5669799aed0f9ec4bb10ed02166956534ff4c4b6fa0733e47faf0f0aa85272ddce952bbbd63edd2822dfed828a3a3283141bbbb6bd09a9a4c17c1794457576c7eb06e00ba5eeeb368da1644b3b98e05e9e47129beea78ba5ab1a808fb40a7b6cdb616163ebe8d4db6fe573d4463ca04466b0dfc178d73b1f8ce5c39da1d55562202a40ab4d43feb75bef2544b005f3d411e2c7edd6d11ef4fbced9b9329a966b07fdf80894b7078c43b3a1ab151cd19d19d6a188d5be91424bbbdb695190e22f8bd71ee1bb62b15b64e8c4f0af3e23a054847d9061c39b7233aa3e4b6fd2adc061f2caedd9a0f35fe74884b0c738fc2f5a0cf9754da093a8a7c73c9465a17dc6e81031b82592727e3dffea1146abce6e8856ccbdb5ccd021cef17232e0976fb0a732acdc45a3b1eac1f5da8dacdc6635bc6320d112536672729a09be7f38cc5128a2d350b259e5399a2bd14857b82a00ae3f0e042908c76079404f731d1c27bdb877214b23dfbfd40b737012de5c9f742f547507e7e76411765de056cccc0b03769613e7d9cd7d2f7abcf4414d992b4e54fd422bc2f41cd85cfe38851a7681419dcd5332f07be94c836d3a8816da8ff6f64137ed23ca8bb6a55e78f1efcd40a4d097a8ce3a77fdc17bcfdb0108e1e6b7cefda7312fe202e1dc743d306d17449e09b935e893d61320389611481fce9c5ca33d171fa9cb90960432ca6d7bdec86f50e41db7fd123d5f784b2ac58eef807a28a08bb536f6ea9d0f7fe02458179de439dc6bebc96531e45bbd167c409376c1f10c862cce68a363d5e5933e05a372ec41bcf2061cd42538419af47401be8d2cf801c6dbaebf47574d6fbd99458dc627e62f24dea420556dc051a696954d1add4c52d4437b6beb289d1ae2144929c0bb20daeb0ab14b056afb75fc347ff6e8da44cab65726fecebc966db0e9a177f6a652eb766ceb059186c195586cbba790c7d8efb14910d8d2371eb1023c52887f96fb124f0f995e9c93fe153ac12e3e94f2fa2b7d016b6850e64d10e9562348e38d0c0c06e172d3476856033b3d2ede2ee364c465760eb44bcb9d546bbb2de9bdf31d1e38c68a3ecbf9f728ac936495357a1632b6d362a54466e94e83e5cc7859d072ac74e197078944409cd8ea74fab9d907c39b7e6a861b9e41f217ae3efd1b998f11ab48183bd77fa23adcd2806cb07d4c2d0c53a4b270702247f57db0a1fd933a6590e68663575ee6a44cc50c272714750c2f8a6b9ed3cf6682d64c0edddf80d13bf11f7a36e9f427a770bec9c897e0d1e4cc1546ff621b3255db7f5e19f96ec106aacec6085c541289cadd88e1174574d1326127900f59d63e5d2117d9b842e76eccdf3a35aef951a7114cd441f921204f5705a158367a6a04df2312a0e67f49ded8ac346f77139b44c787b9f35b15729ce419f8ab6047ee428e83fa4e39419640e7c6e90919807b34bdcb66c6d121765b5bf6a906515022b9eaaec0fc5314681568cf0119b259ce2783f8bcf78bd10f66d01963ceeb5cfe984fcff63395b55ed4d040fd6f21686549a81d4988b117f9fe50caf7c285ffc9194554dede8bf49886740bf0ef46b5205866f749836388222fb08370ddbccf19d65f7c4b28d57319e3da870f2a4d3054e3e5a3d4dedbc87c887ee4147944bbecea8e3c7300ac8f8f4734646a15767fa180751dcc39f1de309818d7d80f02d94e4cfb1d06907ed6ed15b4f0423c81893e259dc2d6025424eafd1fd96e3c2f0e47944a2247a9111069b3d54f16bc4cd3f49e9708777231a879f621269f65a95eeba3d3abf9e69447932e96982042a249f8dcd28d1f4e
01a2e0ab-ad0b-75fe-9131-5a9e12d97315	0	\\x01938bf683f6ed23329417139b05c11e3a09a9ce58ef770b0029a94e0fee9de20ea465ceaa9f12a0a6b28df9d67e328d4fc462e87bec5104a52330bfdcffb87bd461cae41bac449718ba616885850b96c86573772b18bf1578a3e7ac40e4c3bb2a961e34c1c7b3f5d6c7c299289d65a0a76df0437f0167d0f1b15682b24efcd5967dc350c937317d53cabed8219d678b5857181132be4e10aff820bf50594ce704669b03f16f5d729410e68738b752ad4147c506fe962f21bb767418f95be17f49ee40400fbe63f1c0ad50af36d3148e032facdd5b6ff3dc0778b8cb7020741fae2139932b66c49f3aed948277d99789214cc8c2eea91b5171ef5e9c13774f18d5425c47ab0711f1c37c7087bfabb04fd07365ccfb74beeb358bb7f807bf0ce23ee9701741fee0399d4be7720048591013c00360546f088f448b9beabd31276891baa57e28865a8eb8105f4ba8e55078bfcf24bc5a0c1b465ba5752b66c26aa02ac4a4913ee12e64bac9c6e4db1646cba770685de9bd69be7cb8c48ec216b17660fe0c2bd37620d123422e58ab63af999a171eca979eb4b610c0fab352e949dfe88c5b6777a89ac3f43f54c6d1c44a7a57bbf230db68c834574991db70146d02704f0a0146513f15d02fccbdef0fef7a4a8042f9dd8d4f86dacba849a5f6fea504fcb28b1a08eded1ebbd44b13a9f659d3578ebf662b77469d6652c2d9bcbce0c99e01b145e7bdb36a6daf093bff30e0ee99a091a396c510102c08fc7d160576fa82f65c478d9c04283f9775bde6efca898f33e8f8d9d141089e5948c37486ec41b4f48f5c812f395a007ae0cb150f5f92c2d53a22cac96911c59e95fae30d38897bf53128cee8f94ac1c5d424142306294752438fedb858eb274c997ff9ac6ef2e7c530e6804e7e7dec59f8c31d7608f48af600d13ebc81e1c9d57e069c7e8fef304947e3645feee509356162f882d4ee3ab52a064fe9b0d1a6438cc0e7
\.


COPY public."FileDownload" ("fileId", username, at) FROM stdin;
\.


COPY public."HelpEntry" (id, audience, level, "parentId", "position", "titleEn", "titleTh", "bodyEn", "bodyTh", "escapedEn", "escapedTh", "searchText", state, "updatedAt", "requestKey") FROM stdin;
dc67e381-33bb-4314-8560-0e1e4beb5173	employees	title	\N	0	Getting started	เริ่มต้นใช้งาน					getting started เริ่มต้นใช้งาน	published	2027-01-04 12:27:53.956+00	\N
98d00e39-e4bf-49c6-8511-0715e8b3e94d	employees	sub	dc67e381-33bb-4314-8560-0e1e4beb5173	0	For everyone	สำหรับทุกคน					for everyone สำหรับทุกคน	published	2027-01-04 12:27:53.956+00	\N
bcb335d0-b1fb-46d5-a497-e481a019c46c	employees	article	98d00e39-e4bf-49c6-8511-0715e8b3e94d	0	Signing in	การเข้าสู่ระบบ	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.\n\n- **Without your phone**, type one of your recovery codes instead. Each works once.\n- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.\n- **Forgot your password?** Ask an admin for a new link.\n\nThe menu shows only what your roles allow. The top bar switches the language and the theme.	เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง\n\n- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว\n- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**\n- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ\n\nเมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	signing in การเข้าสู่ระบบ sign in with your username and password, then the six-digit code from your authenticator app. a session ends after 30 idle minutes, or after 10 hours. without your phone, type one of your recovery codes instead. each works once. new phone? open your account and choose move to a new phone. forgot your password? ask an admin for a new link. the menu shows only what your roles allow. the top bar switches the language and the theme. เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง หากไม่มีโทรศัพท์ ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว เปลี่ยนโทรศัพท์ เปิด บัญชีของคุณ แล้วกด ย้ายไปโทรศัพท์เครื่องใหม่ ลืมรหัสผ่าน ขอลิงก์ใหม่จากผู้ดูแลระบบ เมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน	published	2027-01-04 12:27:53.956+00	\N
98a406c8-0a2e-430a-930f-25f3f528135b	employees	article	98d00e39-e4bf-49c6-8511-0715e8b3e94d	1	Lists and exports	รายการและการส่งออก	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.\n\n1. Set the filters. **Columns** chooses what is shown.\n2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.\n3. Download it when it is ready, or later from [Files](/files).\n\nPersonal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.	ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15\n\n1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**\n2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า\n3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)\n\nข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	lists and exports รายการและการส่งออก a list keeps its filters and page in the address, so a copied link shows a colleague the same rows. days are bangkok days, and you can type either era: 15/04/2570 is 2027-04-15. set the filters. columns chooses what is shown. press export, and choose excel or csv. the file has every matching row, on all pages. download it when it is ready, or later from files. personal data is masked. if your role allows it, reveal asks for a reason and records it in the audit log. ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15 ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ คอลัมน์ กด ส่งออก แล้วเลือก excel หรือ csv ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า ไฟล์ ข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด เปิดดู และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน	published	2027-01-04 12:27:53.956+00	\N
8a468954-0c6d-4ba5-8ce4-57d9d9ed6acf	employees	article	98d00e39-e4bf-49c6-8511-0715e8b3e94d	2	When saving does not go through	เมื่อบันทึกไม่สำเร็จ	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	- **A value is refused.** The reason is beside its field, and what you typed is kept.\n- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.\n- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.	- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย\n- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ\n- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	when saving does not go through เมื่อบันทึกไม่สำเร็จ a value is refused. the reason is beside its field, and what you typed is kept. someone else changed it. both values are shown. choose use theirs, or save again to keep yours. it may or may not be saved. the marketplace did not answer in time. look for the record in its list before you try again. ข้อมูลไม่ถูกต้อง สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย มีผู้อื่นแก้ไขก่อน ระบบจะแสดงทั้งสองค่า กด ใช้ของผู้อื่น หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ ไม่ทราบผล ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่	published	2027-01-04 12:27:53.956+00	\N
cd212b9a-6186-4a26-9e70-b7196361d822	employees	sub	dc67e381-33bb-4314-8560-0e1e4beb5173	1	For admins	สำหรับผู้ดูแลระบบ					for admins สำหรับผู้ดูแลระบบ	published	2027-01-04 12:27:53.956+00	\N
d407f488-71b2-4b2f-9565-deac3b28acf2	employees	article	cd212b9a-6186-4a26-9e70-b7196361d822	0	Invite a colleague	เชิญพนักงานใหม่	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	1. Open [Staff](/staff/employee) and press **Invite**.\n2. Give their name, username and roles. You can grant only what you hold yourself.\n3. Send them the link. It is shown once, and works once within 72 hours.\n\nWhen someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.	1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**\n2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี\n3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง\n\nเมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)	invite a colleague เชิญพนักงานใหม่ open staff and press invite. give their name, username and roles. you can grant only what you hold yourself. send them the link. it is shown once, and works once within 72 hours. when someone leaves, open their account and press disable. the audit log shows who did what. เปิดหน้า พนักงาน แล้วกด เชิญพนักงาน กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง เมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด ระงับบัญชี ดูว่าใครทำอะไรได้ที่ บันทึกการใช้งาน	published	2027-01-04 12:27:53.956+00	\N
fc4c8bdc-e4eb-439b-9695-0dc76231dae1	employees	title	\N	1	Daily tasks	งานประจำวัน					daily tasks งานประจำวัน	published	2027-01-04 12:27:53.956+00	\N
84704066-3256-4050-8acd-66081314b99b	employees	sub	fc4c8bdc-e4eb-439b-9695-0dc76231dae1	0	Catalogue and suppliers	แคตตาล็อกและซัพพลายเออร์					catalogue and suppliers แคตตาล็อกและซัพพลายเออร์	published	2027-01-04 12:27:53.956+00	\N
18749311-cb67-42c2-8471-4f457ef70bc4	employees	article	84704066-3256-4050-8acd-66081314b99b	0	Add a product	เพิ่มสินค้า	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	1. Open [Products](/product) and press **Add product**.\n2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.\n3. Press **Save**.\n\nIf saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.	1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**\n2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น\n3. กด **บันทึก**\n\nหากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก	add a product เพิ่มสินค้า open products and press add product. give its name, category, sub-category and unit. a barcode and an image help shops to find it. press save. if saving stops part way, the product is listed under incomplete changes. press resume to finish it, or discard to undo it. เปิดหน้า สินค้า แล้วกด เพิ่มสินค้า กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น กด บันทึก หากบันทึกค้างกลางทาง สินค้าจะอยู่ใน รายการที่ยังไม่สมบูรณ์ กด ทำต่อ เพื่อบันทึกให้เสร็จ หรือ ละทิ้ง เพื่อยกเลิก	published	2027-01-04 12:27:53.956+00	\N
f489ad71-22f1-4b13-8a3c-7a257bab46b4	employees	sub	fc4c8bdc-e4eb-439b-9695-0dc76231dae1	1	Marketing	การตลาด					marketing การตลาด	published	2027-01-04 12:27:53.956+00	\N
e00c3eb7-0096-4906-8d15-7168aa667693	employees	article	f489ad71-22f1-4b13-8a3c-7a257bab46b4	0	Give shops a coupon	แจกคูปองให้ร้านค้า	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.\n2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.\n3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.\n\nShops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.	1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้\n2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**\n3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**\n\nร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**	give shops a coupon แจกคูปองให้ร้านค้า open platform coupons and press add coupon. read it in words before you save, since it cannot be edited. open the coupon. under assign to shops, pick shops, give a file, or choose every shop. press review, check the number of shops and the greatest cost, and press assign. shops that talad has already given it to are left out. if a row below says unknown, ask one of its shops, then press it arrived or it did not. เปิดหน้า คูปองแพลตฟอร์ม แล้วกด เพิ่มคูปอง อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้ เปิดคูปอง ที่ แจกให้ร้านค้า ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก ทุกร้านค้า กด ตรวจสอบ ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด แจกคูปอง ร้านที่เคยได้รับผ่าน talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า ไม่ทราบผล ให้สอบถามร้านค้า แล้วกด ได้รับแล้ว หรือ ยังไม่ได้รับ	published	2027-01-04 12:27:53.956+00	\N
c540274a-be82-4da1-a582-631d20c1073b	employees	article	f489ad71-22f1-4b13-8a3c-7a257bab46b4	1	Make a QR code	สร้างคิวอาร์โค้ด	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.	เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้	make a qr code สร้างคิวอาร์โค้ด open the qr code maker, choose the app and the channel, and download a png, or an svg for print. make one code for each channel, so that the advertising dashboard can tell their visits apart. เปิดหน้า สร้างคิวอาร์โค้ด เลือกแอปและช่องทาง แล้วดาวน์โหลด png หรือ svg สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ แดชบอร์ดโฆษณา แยกยอดเข้าชมได้	published	2027-01-04 12:27:53.956+00	\N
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
01a2e0ab-a2d6-73fd-bd33-cf99ac8695b6	payout-preparation	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	{"en": "Prepare pay-outs", "th": "เตรียมรอบจ่าย"}	{"cutOff": "2026-12-30T16:59:59.999Z"}	{payouts.prepare}	d26df09f-a5e5-44e9-be5e-f171a3d07de0	done	1	2027-01-04 12:28:10.13+00	5	5	\N	\N	2027-01-04 12:27:54.454+00	2027-01-04 12:27:55.394+00	0	2027-01-04 12:27:54.549+00
01a2e0ab-a75a-7789-b303-570229c888e9	export	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	{"en": "Pay-outs (CSV)", "th": "รายการเงินออก (CSV)"}	{"list": "transactions.payOut", "format": "csv", "filters": {"to": "2026-12-28", "from": "2026-12-27"}, "language": "en", "unmasked": false}	{transactions.read}	74468ef5-5036-4066-ba7e-0418cd9133f6	done	1	2027-01-04 12:28:10.85+00	0	0	\N	01a2e0ab-a897-7532-bb8c-3fe61fad5632	2027-01-04 12:27:55.61+00	2027-01-04 12:27:56.031+00	0	2027-01-04 12:27:55.85+00
01a2e0ab-a66f-702b-8eb6-892bb3b05a81	export	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	{"en": "Daily pay-ins (XLSX)", "th": "Daily pay-ins (XLSX)"}	{"list": "transactions.payIn", "name": "Daily pay-ins", "format": "xlsx", "roleId": "finance", "columns": ["transactionNo", "startedAt", "orderNo", "name", "amount", "paymentFee", "total"], "filters": {"to": "2027-01-03", "from": "2027-01-03", "status": "SUCCESS"}, "language": "en", "unmasked": false}	{transactions.read}	82cef493-cdb6-48cd-bbf1-1d7f3d6edc01	done	1	2027-01-04 12:28:10.724+00	0	0	\N	01a2e0ab-a7fc-701b-b227-19f4b92a3c4d	2027-01-04 12:27:55.375+00	2027-01-04 12:27:56.223+00	0	2027-01-04 12:27:55.724+00
01a2e0ab-aa9d-75ba-a021-0b412c2a5e68	payout-batch	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	{"en": "Pay-out batch PB000001", "th": "รอบจ่าย PB000001"}	{"batchId": "01a2e0ab-a737-75ff-958c-e914dc61da5a"}	{payouts.approve}	5f31c991-1cc0-494b-befe-d08310ec02cf	done	1	2027-01-04 12:28:12.031+00	1	1	\N	\N	2027-01-04 12:27:56.445+00	2027-01-04 12:27:57.173+00	0	2027-01-04 12:27:56.468+00
\.


COPY public."LedgerDay" (ledger, day, "asOf", version, rows, totals, groups) FROM stdin;
\.


COPY public."LedgerPass" (ledger, reach, "asOf", began, cursor, done, total, "busyUntil", failure, "createdAt") FROM stdin;
\.


COPY public."Lookup" (name, items, version, "loadedVersion", "loadedAt") FROM stdin;
transaction-statuses	[{"id": "REFUNDED", "name": "คืนเงินแล้ว"}, {"id": "SUCCESS", "name": "ชำระเงินสำเร็จ"}, {"id": "PENDING", "name": "รอชำระเงิน"}, {"id": "READY", "name": "รอโอนเงิน"}, {"id": "ON_HOLD", "name": "ระงับการโอน"}, {"id": "WITHDRAWN", "name": "โอนเงินแล้ว"}]	1	1	2027-01-04 12:27:56.795+00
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
01a2e0ab-a759-74a2-83be-36c03d53a6ff	2	MCL	awaiting	1	2026-12-30 16:59:59.999+00	1	516802	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	01a2e0ab-a2d6-73fd-bd33-cf99ac8695b6	\N	\N	\N	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:55.609+00
01a2e0ab-a737-75ff-958c-e914dc61da5a	1	DCT	released	1	2026-12-30 16:59:59.999+00	1	453474	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	01a2e0ab-a2d6-73fd-bd33-cf99ac8695b6	01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	2027-01-04 12:27:56.415+00	2027-01-05	01a2e0ab-aa9d-75ba-a021-0b412c2a5e68	01a2e0ab-ad0b-75fe-9131-5a9e12d97315	\N	\N	\N	2027-01-04 12:27:55.575+00
\.


COPY public."PayoutExport" (id, "batchId", source, state, name, bytes, failure) FROM stdin;
1	01a2e0ab-a737-75ff-958c-e914dc61da5a	upstream	released	KBANK_DCT_20270104192756.txt	\N	\N
\.


COPY public."PayoutFinding" (id, kind, "transactionNo", "orderNo", supplier, "startedAt", satang) FROM stdin;
\.


COPY public."PayoutHold" ("supplierId", supplier, note, "heldBy", "createdAt") FROM stdin;
\.


COPY public."PayoutItem" (id, "transactionId", claim, "batchId", state, reason, note, sent, "transactionNo", "orderNo", "supplierId", supplier, "startedAt", satang, bank, payee, "accountKey", "accountChange", "previousAccount", proposal, "proposedById", "proposedBy", "decidedById", "decidedBy", "updatedAt") FROM stdin;
868ac422-2f9b-4883-8f38-805de899e4af	4472	4472	\N	exception	wallet	\N	f	TX0000004472	OD2612270002164	4	บริษัท มั่งมีฟู้ดส์ เจริญศิลป์ จำกัด	2026-12-28 23:25:46+00	32093	TRUEWALLET	\\x01938bf683a0e5b8b956b97385f6cb8185c9fef8d97cdd0c8c5495c34c847a6cd168d046c1ba2d8f88b04dc4c34410198209fdcd55d4179dd2b92c24351b65ab882a6fcae1aab8a8db06825e7c9f6e637db94571718767171fd83bc91eb66fc6ff1ca4d1535cfd64881131780e293fe813f32d21449a08d125991a2b01f7f9778142adea5f5ed30381ed7545df8ff86c89db848f91eee66e79b068f05767427093068bdf81fae4581db38c70ea8cc5b9a71726356cecaed25be068be7bc1be61d88ca34a88dca4cf351837e4adf61fdd2e46bfef506e26455fcff2b895c5c05f1a09	3-ljV_EWgNkKQ_Hx8DxR008TEwEMIEUM0pWrKyFVGpE	first	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:55.386+00
8221fd4e-3124-4b79-b998-3bac4237b16d	4680	4680	\N	exception	not-positive	\N	f	TX0000004680	\N	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-29 02:00:00+00	-45000	KBANK	\\x01938bf6833cc7fe2e8834a33fb1400b63e9a4696231e182ca16289f03e0c4638c5134a57565ca1bf7950aa607ac36f066d3b470ec83e2a8f44d1aeba3fd3b739fc75445a012ff42d7a763721dad28509eb6df7747b889d39f553edce119bc0c8e2e47fa26e68d382e957951776c550c5c3823788a271c5df57c8b42f2cfe38ddf9ff45ebdf34defa92e7ac4e4b5752ad0ba073e4bd87a9cb7dd333f3b4f61bcb423e7151cb4bebc2f95dbc78e6779230f926badbb6304778979adc29f66e08597a6fa5a31345e8991235eb8656f218171a27ffc720b8fbc72b085d4797ef525e4d14b23ef4d9cba4f8a2d56da89	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:55.386+00
1c5ed225-5d86-4195-aada-0c392afbd4e7	4681	4681	\N	exception	over-limit	\N	f	TX0000004681	\N	2	ร้านมาลีซัพพลาย	2026-12-29 03:00:00+00	215000000	SCB	\\x01938bf683b27db75e5f9f9f01e63b1ea3f558056bfd325a63b0954258dcbee2c7b7ac61693c811c9e2167e36d97897c76b131f48e6d0ae3204de4cc3037f32c81bbe6b7e4914b8773eeab1a365840fa25b99d1c8d3f3874f5c6f7edd4ad279aa50896b90bf60a95e3ad54104face29a62d488e7c54440014630e85b26c537a759b406d1bed752e52af35f521dcd2bf7ef28f518253cb73e800279c901ce067ff1aad98401ea2e2c39	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:55.386+00
72722020-f16b-4670-92cd-232a3c2269ed	4503	4503	01a2e0ab-a759-74a2-83be-36c03d53a6ff	listed	\N	\N	f	TX0000004503	OD2612290002195	2	ร้านมาลีซัพพลาย	2026-12-29 16:28:15+00	516802	SCB	\\x01938bf683abf380a47fe036129e0c87c8c9026ea1ef91905e03928e499812b4271cbd1f66ce20760684c85e9e5c97a248ad0388fd9bc93615501618cb1d1b494a0f50a66a057233dedcd6ae7666ae78c165672f09bb5025133a41be497a0292f558566a06f6f5271fcde845798b96190ccb39dcc96db089094eb14b587c0fc16c08663c9b48cc18a99a10cc21a1bd3488ff0c7fe95846519321303aaaf683d5ffa798efe1c1c4d1bc	m23DMTFOonH0IJer9503K8dlclP56iFxqTxTjd3n0YI	first	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:55.386+00
cc31b724-2117-4569-b4d2-1e97a273b29b	4451	4451	01a2e0ab-a737-75ff-958c-e914dc61da5a	marked	\N	\N	t	TX0000004451	OD2612270002143	1	บริษัท กิจไพศาลเครื่องดื่ม เขาสมิง จำกัด	2026-12-28 20:52:55+00	453474	KBANK	\\x01938bf683df978d82d2a83ce46c96376fae7c001efa3f81361662419a78cb1325c053029d05b567fe3991fba541f23cf2bc5bd6091f1671e6fbf06f7b831265c1be071fd4d08158d068405034c7f6db9e7bb5b96e24e0c310f76840e25572a0e5b3c4866965800460d2554acadddbf49e4b6730c675343b46892052bc97409f179e849fd480181aef4f4b60c62f613db8e8887e08dbe0b3eb85dae367620af7c1cfed0b865a452c62d4a7e8eb77f230d2495f7eb53e3d0afdc21166b38e1dc1fa83ffe5783e8cc081a8805d02c6fe560dfc510fde8db287e2024a9cb6320c8d08b6a8e218c8b649d796c39c9e79	cWvY8N-lUohGDvVD2t4aBIhkcz1KFUY5Rxsz3Oppj8U	first	\N	\N	\N	\N	\N	\N	2027-01-04 12:27:56.743+00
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
01a2e0ab-a3a4-745c-a171-6b6c9ab0c07f	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	/transactions/pay-in	Completed pay-ins	{"status": "SUCCESS"}	{transactionNo,startedAt,orderNo,name,amount,paymentFee,total}	finance
\.


COPY public."Schedule" (id, "ownerId", owner, name, kind, "viewId", format, language, period, "roleId", cadence, weekday, "monthDay", "time", "nextRunAt", failure, "createdAt") FROM stdin;
01a2e0ab-a561-707e-a1e0-c17dfddfb441	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	Daily pay-ins	export	01a2e0ab-a3a4-745c-a171-6b6c9ab0c07f	xlsx	en	yesterday	finance	daily	1	1	07:00	2027-01-05 00:00:00+00	\N	2027-01-04 12:27:55.105+00
\.


COPY public."ScheduleRun" (id, "scheduleId", "dueAt", manual, "periodFrom", "periodTo", "jobId") FROM stdin;
01a2e0ab-a6ad-777f-916d-280fbeef38f6	01a2e0ab-a561-707e-a1e0-c17dfddfb441	2027-01-04 12:27:55.336+00	t	2027-01-03	2027-01-03	01a2e0ab-a66f-702b-8eb6-892bb3b05a81
\.


COPY public."Session" (id, "staffId", "createdAt", "lastActiveAt", "verifiedAt", "enrolSecret", ip, "userAgent", "passwordOnly") FROM stdin;
8723d3fd-7063-4c58-9d7b-2ffba43eb750	01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	2027-01-04 12:27:57.897+00	2027-01-04 12:27:57.897+00	2027-01-04 12:27:57.872+00	\N	127.0.0.1	\N	f
\.


COPY public."Setting" (name, value) FROM stdin;
payouts-database	"7726928186445925674 00000001 727"
data-keys	["938bf683"]
audit-keys	["e5d2e374"]
seeded	["admin", "finance", "approver", "support", "catalogue", "sales", "marketing", "staff.manage", "roles.manage", "menus.manage", "support-users.read", "support-users.reveal", "system.read", "personal.export", "audit.read", "catalogue.read", "catalogue.write", "master-data.read", "master-data.write", "suppliers.read", "suppliers.reveal", "groceries.read", "groceries.reveal", "groceries.reset-password", "alcohol.decide", "stock.read", "stock.write", "surveys.read", "surveys.write", "surveys.reveal", "jobs.oversee", "directory.read", "orders.read", "transactions.read", "transactions.reveal", "transactions.withdraw", "payouts.read", "payouts.prepare", "payouts.approve", "payouts.download", "schedules.manage", "coupons.read", "coupons.write", "coupons.assign", "promotions.delete", "packages.read", "packages.write", "adverts.read", "adverts.write", "notices.read", "help.write"]
trial-accounts	true
help-guide	true
trial-samples	true
\.


COPY public."Staff" (id, username, name, "upstreamId", "passwordHash", "totpSecret", "totpStep", disabled, "createdAt", deleted, email, "lastSignInAt", "positionId") FROM stdin;
01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver	approver	\N	$argon2id$v=19$m=19456,t=2,p=1$qij7hQA1EYM2ZtvBz5RupA$q1OHLHBidAypvpg4vczBrmM1yLq08Mh8WmchI6MlH4M	\\x01938bf6834d9fad01de804ebead7a3fd30e4c0969f337b9a2c45a6954aeb6b4be9fab519dd75d504dcf58d160c3d394b546da3ef6084d42e33e326dc8046d284b	0	f	2027-01-04 12:27:53.198+00	f	\N	\N	\N
01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance	finance	\N	$argon2id$v=19$m=19456,t=2,p=1$9KSABejfPby28iSTyK0ZzA$tBEAH635Bresb9nYNWQRdjIy8q0bFOlyN0UtcFL1BZQ	\\x01938bf68382305148f80d2b2b8d251ac1a39f99058f131abce3d6375543261740de7d921bdd59a558c641e0ad7ff4dca92e627055c5df405778e312dd376aadcd	59968855	f	2027-01-04 12:27:53.055+00	f	\N	2027-01-04 12:27:57.897+00	\N
\.


COPY public."StaffRole" ("staffId", "roleId") FROM stdin;
01a2e0ab-9d5f-75cd-96eb-22d9f470ced3	finance
01a2e0ab-9dee-72b9-a40e-1aca52ced5c5	approver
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
6d8e2b93-aace-4d3b-8a49-bd51c1043f5e	fc27e97b9a61877f7f59d59a69c8c0bd2cd3271bc44b9f208800ed458d18a10b	2027-01-04 12:27:50.783152+00	20270101000000_extensions	\N	\N	2027-01-04 12:27:50.783152+00	1
bc5820be-e5a9-49d2-9ccd-de1144f40259	7a3ce5605f6db90578fe7aac712e68da82c572f363a433f25c7b5e0753c0e06b	2027-01-04 12:27:50.783152+00	20270102181135_initial	\N	\N	2027-01-04 12:27:50.783152+00	1
6438f956-c45a-42c7-b73c-d525f1a3cbda	6f81d3653a04a02b983ee38797434010853db04de34f26d37e0c2832f4470ebd	2027-01-04 12:27:50.783152+00	20270104011000_access_and_seals	\N	\N	2027-01-04 12:27:50.783152+00	1
f3627db4-4c0b-4338-af92-7060ffad57aa	0a8d3fb0489f3c111d544458cc53beade9be56d98ff9f62b4ea80d8054612a38	2027-01-04 12:27:50.783152+00	20270104011711_products	\N	\N	2027-01-04 12:27:50.783152+00	1
cfb046bc-556c-486e-b220-fa6bf6e62c1b	157b72049151c5f2e432640e48acf3ac2b4378945a53fadc0661461ce9f32adf	2027-01-04 12:27:50.783152+00	20270104014337_payouts_and_schedules	\N	\N	2027-01-04 12:27:50.783152+00	1
b22da606-76d6-48cb-9fc2-8074d1e56320	f4b805dea1cf8ae8a14fcc3d5d08dcd6b25a895a7eec1c420af9217f4aff20b9	2027-01-04 12:27:50.783152+00	20270104014521_marketing	\N	\N	2027-01-04 12:27:50.783152+00	1
c4d33596-bd6c-42a6-92b9-48eabb4ff940	0fd0b5ec9516fb9bfc272af3712f3761279fa049b319e271d9de5ae54c69e107	2027-01-04 12:27:50.783152+00	20270104014551_batches	\N	\N	2027-01-04 12:27:50.783152+00	1
ec2755ca-4b67-472a-89d3-020a96b76ad6	d5e5c24ba546cdfcbe73b722cf76aad0732d024981bb58fb7b310a92b70e8d39	2027-01-04 12:27:50.783152+00	20270104014828_search	\N	\N	2027-01-04 12:27:50.783152+00	1
2d08af05-4c7d-4049-82a2-24b874eabdaa	e82e011e09ac9063cb8f313230e89544be0754b520478ccfee3484387613b971	2027-01-04 12:27:50.783152+00	20270104015453_ledger	\N	\N	2027-01-04 12:27:50.783152+00	1
21c71360-52bb-4ac1-89d7-16568d5bcf64	5aaf800d0323e3300e8ad135ff2601a80175114fa234374e56dfa11efb26b833	2027-01-04 12:27:50.783152+00	20270104020716_advert_days	\N	\N	2027-01-04 12:27:50.783152+00	1
f8d27dd1-0eb1-429f-933d-68d14b93f3bf	a333faab06b9f4469ab4422db9be0c5a32611fadbed1bfbc9a3e4b70138005ff	2027-01-04 12:27:50.783152+00	20270104122000_restored_exceptions	\N	\N	2027-01-04 12:27:50.783152+00	1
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



-- CreateEnum
CREATE TYPE "CouponBatchState" AS ENUM ('waiting', 'unknown', 'given', 'notGiven');

-- CreateEnum
CREATE TYPE "HelpAudience" AS ENUM ('groceries', 'suppliers', 'employees');

-- CreateEnum
CREATE TYPE "HelpLevel" AS ENUM ('title', 'sub', 'article');

-- CreateEnum
CREATE TYPE "HelpState" AS ENUM ('draft', 'published');

-- CreateTable
CREATE TABLE "AdvertVisit" (
    "id" TEXT NOT NULL,
    "app" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3),

    CONSTRAINT "AdvertVisit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CouponBatch" (
    "id" UUID NOT NULL,
    "couponId" TEXT NOT NULL,
    "assignmentId" TEXT NOT NULL,
    "jobId" UUID NOT NULL,
    "assignedBy" TEXT NOT NULL,
    "shopIds" TEXT[],
    "shops" INTEGER NOT NULL,
    "state" "CouponBatchState" NOT NULL DEFAULT 'waiting',
    "failure" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "sentAt" TIMESTAMPTZ(3),

    CONSTRAINT "CouponBatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HelpEntry" (
    "id" UUID NOT NULL,
    "audience" "HelpAudience" NOT NULL,
    "level" "HelpLevel" NOT NULL,
    "parentId" UUID,
    "position" INTEGER NOT NULL,
    "titleEn" TEXT NOT NULL,
    "titleTh" TEXT NOT NULL,
    "bodyEn" TEXT NOT NULL,
    "bodyTh" TEXT NOT NULL,
    "escapedEn" TEXT NOT NULL,
    "escapedTh" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "state" "HelpState" NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "requestKey" TEXT,

    CONSTRAINT "HelpEntry_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "AdvertVisit_at_idx" ON "AdvertVisit"("at");

-- CreateIndex
CREATE INDEX "CouponBatch_couponId_idx" ON "CouponBatch"("couponId");

-- CreateIndex
CREATE INDEX "CouponBatch_assignmentId_idx" ON "CouponBatch"("assignmentId");

-- CreateIndex
CREATE UNIQUE INDEX "HelpEntry_requestKey_key" ON "HelpEntry"("requestKey");

-- CreateIndex
CREATE INDEX "HelpEntry_audience_idx" ON "HelpEntry"("audience");

-- CreateIndex
CREATE INDEX "HelpEntry_parentId_idx" ON "HelpEntry"("parentId");

-- AddForeignKey
ALTER TABLE "HelpEntry" ADD CONSTRAINT "HelpEntry_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "HelpEntry"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- CreateTable
CREATE TABLE "ProductChain" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "productId" TEXT,
    "detailId" TEXT,
    "edit" JSONB NOT NULL,
    "earlierIds" TEXT[],
    "reached" JSONB NOT NULL,
    "cause" JSONB,
    "runningUntil" TIMESTAMPTZ(3),
    "startedBy" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ProductChain_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "IndexPass" (
    "name" TEXT NOT NULL,
    "asOf" TIMESTAMPTZ(3),
    "runningUntil" TIMESTAMPTZ(3),

    CONSTRAINT "IndexPass_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "IndexedProduct" (
    "id" TEXT NOT NULL,
    "nameKey" TEXT,
    "barcode" TEXT,
    "product" JSONB,
    "writtenAt" TIMESTAMPTZ(3),
    "gone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "IndexedProduct_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ProductChain_productId_key" ON "ProductChain"("productId");

-- CreateIndex
CREATE INDEX "IndexedProduct_nameKey_idx" ON "IndexedProduct" USING HASH ("nameKey");

-- CreateIndex
CREATE INDEX "IndexedProduct_barcode_idx" ON "IndexedProduct"("barcode");

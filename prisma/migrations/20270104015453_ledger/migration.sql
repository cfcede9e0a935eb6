-- CreateTable
CREATE TABLE "IndexedOrder" (
    "id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "orderNo" TEXT,
    "placedAt" TIMESTAMPTZ(3),
    "state" TEXT,
    "groceryId" TEXT,
    "grocery" TEXT,
    "supplierId" TEXT,
    "supplier" TEXT,
    "province" TEXT,
    "dueAt" TIMESTAMPTZ(3),
    "deliveredAt" TIMESTAMPTZ(3),
    "subtotal" DECIMAL(18,2),
    "shippingFee" DECIMAL(18,2),
    "discount" DECIMAL(18,2),
    "paymentFee" DECIMAL(18,2),
    "total" DECIMAL(18,2),

    CONSTRAINT "IndexedOrder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "IndexedTransaction" (
    "id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "transactionNo" TEXT,
    "type" TEXT NOT NULL,
    "statusCode" TEXT,
    "status" TEXT,
    "orderId" TEXT,
    "orderNo" TEXT,
    "supplierId" TEXT,
    "groceryId" TEXT,
    "name" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "amount" DECIMAL(18,2) NOT NULL,
    "productDiscount" DECIMAL(18,2) NOT NULL,
    "shippingFee" DECIMAL(18,2) NOT NULL,
    "shippingDiscount" DECIMAL(18,2) NOT NULL,
    "serviceCharge" DECIMAL(18,2) NOT NULL,
    "paymentFee" DECIMAL(18,2) NOT NULL,
    "total" DECIMAL(18,2) NOT NULL,

    CONSTRAINT "IndexedTransaction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerDay" (
    "ledger" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "version" UUID NOT NULL,
    "rows" INTEGER NOT NULL,
    "totals" JSONB NOT NULL,
    "groups" JSONB NOT NULL,

    CONSTRAINT "LedgerDay_pkey" PRIMARY KEY ("ledger","day")
);

-- CreateTable
CREATE TABLE "LedgerPass" (
    "ledger" TEXT NOT NULL,
    "reach" TEXT NOT NULL,
    "asOf" TIMESTAMPTZ(3),
    "began" TIMESTAMPTZ(3),
    "cursor" TEXT,
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER,
    "busyUntil" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "failure" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LedgerPass_pkey" PRIMARY KEY ("ledger","reach")
);

-- CreateIndex
CREATE INDEX "IndexedOrder_day_placedAt_id_idx" ON "IndexedOrder"("day", "placedAt", "id");

-- CreateIndex
CREATE INDEX "IndexedOrder_orderNo_idx" ON "IndexedOrder"("orderNo" text_pattern_ops);

-- CreateIndex
CREATE INDEX "IndexedOrder_supplierId_day_idx" ON "IndexedOrder"("supplierId", "day");

-- CreateIndex
CREATE INDEX "IndexedOrder_province_day_idx" ON "IndexedOrder"("province", "day");

-- CreateIndex
CREATE INDEX "IndexedTransaction_day_startedAt_id_idx" ON "IndexedTransaction"("day", "startedAt", "id");

-- CreateIndex
CREATE INDEX "IndexedTransaction_transactionNo_idx" ON "IndexedTransaction"("transactionNo" text_pattern_ops);

-- CreateIndex
CREATE INDEX "IndexedTransaction_orderNo_idx" ON "IndexedTransaction" USING HASH ("orderNo");

-- The few orders that are still open, the earliest due first.
CREATE INDEX "IndexedOrder_open" ON "IndexedOrder" ("dueAt", id) INCLUDE (state, province) WHERE state NOT IN ('delivered', 'cancelled');

-- DropIndex
DROP INDEX "IndexedProduct_nameKey_idx";

-- AlterTable
ALTER TABLE "IndexPass" ADD COLUMN     "done" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "failure" JSONB,
ADD COLUMN     "total" INTEGER;

-- AlterTable
ALTER TABLE "IndexedProduct" DROP COLUMN "product",
ADD COLUMN     "pairs" INTEGER[],
ADD COLUMN     "record" JSONB;

-- CreateTable
CREATE TABLE "IndexedSupplier" (
    "id" TEXT NOT NULL,
    "nameKey" TEXT,
    "pairs" INTEGER[],
    "record" JSONB,
    "writtenAt" TIMESTAMPTZ(3),
    "gone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "IndexedSupplier_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "IndexedGrocery" (
    "id" TEXT NOT NULL,
    "nameKey" TEXT,
    "pairs" INTEGER[],
    "record" JSONB,
    "writtenAt" TIMESTAMPTZ(3),
    "gone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "IndexedGrocery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "IndexedSupplier_nameKey_idx" ON "IndexedSupplier"("nameKey");

-- CreateIndex
CREATE INDEX "IndexedSupplier_pairs_idx" ON "IndexedSupplier" USING GIN ("pairs");

-- CreateIndex
CREATE INDEX "IndexedGrocery_nameKey_idx" ON "IndexedGrocery"("nameKey");

-- CreateIndex
CREATE INDEX "IndexedGrocery_pairs_idx" ON "IndexedGrocery" USING GIN ("pairs");

-- CreateIndex
CREATE INDEX "IndexedProduct_nameKey_idx" ON "IndexedProduct"("nameKey");

-- CreateIndex
CREATE INDEX "IndexedProduct_pairs_idx" ON "IndexedProduct" USING GIN ("pairs");

-- Byte order lets a plain index find prefixes.
ALTER TABLE "IndexedProduct" ALTER "nameKey" TYPE TEXT COLLATE "C", ALTER "barcode" TYPE TEXT COLLATE "C";
ALTER TABLE "IndexedSupplier" ALTER "nameKey" TYPE TEXT COLLATE "C";
ALTER TABLE "IndexedGrocery" ALTER "nameKey" TYPE TEXT COLLATE "C";

-- The products are read again into their new columns.
TRUNCATE "IndexedProduct", "IndexPass";

-- CreateTable
CREATE TABLE "Rush" (
    "id" BOOLEAN NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Rush_pkey" PRIMARY KEY ("id")
);

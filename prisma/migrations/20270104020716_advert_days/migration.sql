-- CreateTable
CREATE TABLE "AdvertDay" (
    "day" TEXT NOT NULL,
    "app" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "visits" INTEGER NOT NULL,

    CONSTRAINT "AdvertDay_pkey" PRIMARY KEY ("day","app","channel")
);

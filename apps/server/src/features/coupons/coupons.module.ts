import { Module } from '@nestjs/common';
import { CouponAssignmentController } from './coupon-assignment.controller';
import { CouponSender } from './coupon-sender';
import { CouponSource } from './coupon-source';
import { CouponsController } from './coupons.controller';
import { PromotionsController } from './promotions.controller';

@Module({
  controllers: [CouponsController, CouponAssignmentController, PromotionsController],
  providers: [CouponSource, CouponSender],
})
export class CouponsModule {}

export const couponPaths = {
  list: '/coupon/platform-coupons',
  add: '/coupon/platform-coupons/components/AddCoupon',
  detail: '/coupon/platform-coupons/detail',
  promotions: '/coupon/promotion',
};

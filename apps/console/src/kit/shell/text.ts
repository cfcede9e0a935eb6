import { defineText } from '../text';

export const text = defineText('shell', {
  skip: ['Skip to the page', 'ข้ามไปยังเนื้อหา'],
  menu: ['Menu', 'เมนู'],
  account: ['Your account', 'บัญชีของคุณ'],
  security: ['Second factor and sessions', 'การยืนยันตัวตนและอุปกรณ์'],
  darkTheme: ['Use the dark theme', 'ใช้ธีมมืด'],
  lightTheme: ['Use the light theme', 'ใช้ธีมสว่าง'],
  bangkokTime: ['Bangkok time', 'เวลาประเทศไทย'],
  notFoundTitle: ['404 Not Found', 'ไม่พบหน้านี้'],
  notFound: ['This page could not be found', 'ไม่พบหน้าที่คุณต้องการ'],
  errorTitle: ['An error occurred', 'เกิดข้อผิดพลาด'],
  reload: ['Reload', 'โหลดใหม่'],
});

import { article, heading } from './guide-entry';

const products = article(
  `Add a product
1. Open [Products](/product) and press **Add product**.
2. Give its name, category, sub-category and unit. A barcode and an image help shops to find it.
3. Press **Save**.

If saving stops part way, the product is listed under **Incomplete changes**. Press **Resume** to finish it, or **Discard** to undo it.`,
  `เพิ่มสินค้า
1. เปิดหน้า [สินค้า](/product) แล้วกด **เพิ่มสินค้า**
2. กรอกชื่อ หมวดหมู่ หมวดหมู่ย่อย และหน่วยนับ บาร์โค้ดและรูปภาพช่วยให้ร้านค้าหาสินค้าได้ง่ายขึ้น
3. กด **บันทึก**

หากบันทึกค้างกลางทาง สินค้าจะอยู่ใน **รายการที่ยังไม่สมบูรณ์** กด **ทำต่อ** เพื่อบันทึกให้เสร็จ หรือ **ละทิ้ง** เพื่อยกเลิก`,
);

const stock = article(
  `Change a supplier’s stock
1. Open [Stock](/wholesale/stock) and choose the supplier.
2. Type over a status, quantity or price. Enter moves down, and Esc undoes the cell.
3. Press **Save**, or Ctrl+Enter. Values that you did not edit are left as they are.

For many rows, press **Export**, edit the file, and bring it back with **Import a file**. You see each row’s change before anything is sent.`,
  `แก้ไขสต็อกของซัพพลายเออร์
1. เปิดหน้า [สต็อกสินค้า](/wholesale/stock) แล้วเลือกซัพพลายเออร์
2. แก้สถานะ จำนวน หรือราคาในตาราง กด Enter เพื่อเลื่อนลง และ Esc เพื่อคืนค่าเดิม
3. กด **บันทึก** หรือ Ctrl+Enter ค่าที่คุณไม่ได้แก้จะไม่เปลี่ยน

หากมีหลายแถว ให้กด **ส่งออก** แก้ไฟล์ แล้วกด **นำเข้าจากไฟล์** คุณจะเห็นการเปลี่ยนแปลงของแต่ละแถวก่อนส่ง`,
);

const assigning = article(
  `Assign products to suppliers
1. Open [Assign products](/wholesale/ws-addproduct). Choose the suppliers, and give a quantity and a price.
2. Tick products and press **Preview the selected**, or use **Preview all that match** or **From a file**.
3. Check the preview, and send it. You can close the page and follow it in [Jobs](/jobs).

Products that a supplier already carries are left alone, so **Retry the failed** is safe to press.`,
  `เพิ่มสินค้าให้ซัพพลายเออร์
1. เปิดหน้า [เพิ่มสินค้าให้ซัพพลายเออร์](/wholesale/ws-addproduct) เลือกซัพพลายเออร์ แล้วกรอกจำนวนและราคา
2. เลือกสินค้าแล้วกด **ดูตัวอย่างรายการที่เลือก** หรือใช้ **ดูตัวอย่างทุกรายการที่ตรงกัน** หรือ **จากไฟล์**
3. ตรวจตัวอย่างแล้วกดส่ง คุณปิดหน้านี้และติดตามต่อได้ที่ [งานเบื้องหลัง](/jobs)

สินค้าที่ซัพพลายเออร์มีอยู่แล้วจะไม่ถูกแก้ไข จึงกด **ลองรายการที่ไม่สำเร็จใหม่** ได้โดยไม่เกิดรายการซ้ำ`,
);

const approvals = article(
  `Decide a request to sell alcohol
1. Open the requests of [groceries](/grocery/document?status=pending) or [suppliers](/wholesale/document?status=pending), and choose one.
2. Press **Approve**, or write a remark and press **Refuse**. The next request opens by itself.

To decide several at once, tick them and press **Decide…**. One that a colleague decided meanwhile is skipped, and you are told.`,
  `พิจารณาคำขอขายแอลกอฮอล์
1. เปิดคำขอของ [ร้านค้า](/grocery/document?status=pending) หรือ [ซัพพลายเออร์](/wholesale/document?status=pending) แล้วเลือกคำขอ
2. กด **อนุมัติ** หรือกรอกหมายเหตุแล้วกด **ไม่อนุมัติ** จากนั้นคำขอถัดไปจะเปิดขึ้นเอง

หากต้องการพิจารณาหลายคำขอพร้อมกัน ให้เลือกแล้วกด **พิจารณา…** คำขอที่เพื่อนร่วมงานพิจารณาไปก่อนจะถูกข้ามและแจ้งให้ทราบ`,
);

const surveys = article(
  `Survey a store
1. On your phone, open [Store surveys](/sales/storesurvey) and press **Add survey**.
2. Give the store’s name and take a photo. Type a postcode or sub-district to fill in the address.
3. Press **Save**.

If the signal drops, a new survey stays on your phone. Open **Add survey** again and save it. Logging out removes it.`,
  `สำรวจร้านค้า
1. เปิดหน้า [แบบสำรวจร้านค้า](/sales/storesurvey) ในโทรศัพท์ แล้วกด **เพิ่มแบบสำรวจ**
2. กรอกชื่อร้านและถ่ายรูป พิมพ์รหัสไปรษณีย์หรือตำบลเพื่อเติมที่อยู่
3. กด **บันทึก**

หากสัญญาณขาด แบบสำรวจใหม่จะยังอยู่ในโทรศัพท์ ให้เปิด **เพิ่มแบบสำรวจ** อีกครั้งแล้วบันทึก การออกจากระบบจะลบแบบสำรวจที่ค้างไว้`,
);

const payouts = article(
  `Pay suppliers
1. Open [Pay-out batches](/finance/payouts) and press **Prepare pay-outs**.
2. Someone else opens each batch, checks its accounts and presses **Approve**.
3. Once the file is verified, download it and give it to the bank, once.
4. Press **Record the bank’s result**.

What cannot be paid is listed under **Exceptions**, with its reason.`,
  `จ่ายเงินให้ซัพพลายเออร์
1. เปิดหน้า [รอบจ่าย](/finance/payouts) แล้วกด **เตรียมรอบจ่าย**
2. ให้อีกคนหนึ่งเปิดแต่ละรอบจ่าย ตรวจบัญชี แล้วกด **อนุมัติ**
3. เมื่อไฟล์ผ่านการตรวจแล้ว ให้ดาวน์โหลดและส่งให้ธนาคารเพียงครั้งเดียว
4. กด **บันทึกผลจากธนาคาร**

รายการที่จ่ายไม่ได้จะอยู่ใน **รายการยกเว้น** พร้อมเหตุผล`,
);

const coupons = article(
  `Give shops a coupon
1. Open [Platform coupons](/coupon/platform-coupons) and press **Add coupon**. Read it in words before you save, since it cannot be edited.
2. Open the coupon. Under **Assign to shops**, pick shops, give a file, or choose **Every shop**.
3. Press **Review**, check the number of shops and the greatest cost, and press **Assign**.

Shops that Talad has already given it to are left out. If a row below says **Unknown**, ask one of its shops, then press **It arrived** or **It did not**.`,
  `แจกคูปองให้ร้านค้า
1. เปิดหน้า [คูปองแพลตฟอร์ม](/coupon/platform-coupons) แล้วกด **เพิ่มคูปอง** อ่านสรุปเงื่อนไขก่อนบันทึก เพราะแก้ไขภายหลังไม่ได้
2. เปิดคูปอง ที่ **แจกให้ร้านค้า** ให้เลือกร้านเอง ใช้ไฟล์ หรือเลือก **ทุกร้านค้า**
3. กด **ตรวจสอบ** ดูจำนวนร้านและค่าใช้จ่ายสูงสุด แล้วกด **แจกคูปอง**

ร้านที่เคยได้รับผ่าน Talad แล้วจะไม่ได้รับซ้ำ หากรายการด้านล่างขึ้นว่า **ไม่ทราบผล** ให้สอบถามร้านค้า แล้วกด **ได้รับแล้ว** หรือ **ยังไม่ได้รับ**`,
);

const qrCodes = article(
  `Make a QR code
Open the [QR code maker](/advertise/genqrcode), choose the app and the channel, and download a PNG, or an SVG for print. Make one code for each channel, so that the [advertising dashboard](/advertise/dashboard) can tell their visits apart.`,
  `สร้างคิวอาร์โค้ด
เปิดหน้า [สร้างคิวอาร์โค้ด](/advertise/genqrcode) เลือกแอปและช่องทาง แล้วดาวน์โหลด PNG หรือ SVG สำหรับงานพิมพ์ ควรสร้างแยกตามช่องทาง เพื่อให้ [แดชบอร์ดโฆษณา](/advertise/dashboard) แยกยอดเข้าชมได้`,
);

export const dailyTasks = heading(
  'Daily tasks',
  'งานประจำวัน',
  heading('Catalogue and suppliers', 'แคตตาล็อกและซัพพลายเออร์', products, stock, assigning),
  heading('Sales', 'ฝ่ายขาย', approvals, surveys),
  heading('Finance', 'การเงิน', payouts),
  heading('Marketing', 'การตลาด', coupons, qrCodes),
);

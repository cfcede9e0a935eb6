import { article, heading } from './guide-entry';
import { dailyTasks } from './guide-tasks';

const signingIn = article(
  `Signing in
Sign in with your username and password, then the six-digit code from your authenticator app. A session ends after 30 idle minutes, or after 10 hours.

- **Without your phone**, type one of your recovery codes instead. Each works once.
- **New phone?** Open [Your account](/account) and choose **Move to a new phone**.
- **Forgot your password?** Ask an admin for a new link.

The menu shows only what your roles allow. The top bar switches the language and the theme.`,
  `การเข้าสู่ระบบ
เข้าสู่ระบบด้วยชื่อผู้ใช้และรหัสผ่าน ตามด้วยรหัสหกหลักจากแอปยืนยันตัวตน ระบบจะให้ออกเมื่อไม่ได้ใช้งาน 30 นาที หรือครบ 10 ชั่วโมง

- **หากไม่มีโทรศัพท์** ให้กรอกรหัสกู้คืนแทน แต่ละรหัสใช้ได้ครั้งเดียว
- **เปลี่ยนโทรศัพท์** เปิด [บัญชีของคุณ](/account) แล้วกด **ย้ายไปโทรศัพท์เครื่องใหม่**
- **ลืมรหัสผ่าน** ขอลิงก์ใหม่จากผู้ดูแลระบบ

เมนูจะแสดงเฉพาะหน้าที่บทบาทของคุณมีสิทธิ์ เปลี่ยนภาษาและธีมได้ที่แถบด้านบน`,
);

const lists = article(
  `Lists and exports
A list keeps its filters and page in the address, so a copied link shows a colleague the same rows. Days are Bangkok days, and you can type either era: 15/04/2570 is 2027-04-15.

1. Set the filters. **Columns** chooses what is shown.
2. Press **Export**, and choose Excel or CSV. The file has every matching row, on all pages.
3. Download it when it is ready, or later from [Files](/files).

Personal data is masked. If your role allows it, **Reveal** asks for a reason and records it in the audit log.`,
  `รายการและการส่งออก
ตัวกรองและเลขหน้าอยู่ในที่อยู่ของหน้า จึงส่งลิงก์ให้เพื่อนร่วมงานดูรายการเดียวกันได้ วันที่ใช้เวลาประเทศไทย และกรอกได้ทั้ง พ.ศ. และ ค.ศ. เช่น 15/04/2570 คือ 2027-04-15

1. ตั้งตัวกรอง และเลือกสิ่งที่จะแสดงได้ที่ **คอลัมน์**
2. กด **ส่งออก** แล้วเลือก Excel หรือ CSV ไฟล์จะมีทุกแถวที่ตรงกับตัวกรองจากทุกหน้า
3. ดาวน์โหลดเมื่อเสร็จ หรือดาวน์โหลดภายหลังที่หน้า [ไฟล์](/files)

ข้อมูลส่วนบุคคลจะถูกปิดบัง หากมีสิทธิ์ ให้กด **เปิดดู** และเลือกเหตุผล ซึ่งจะถูกเก็บในบันทึกการใช้งาน`,
);

const saving = article(
  `When saving does not go through
- **A value is refused.** The reason is beside its field, and what you typed is kept.
- **Someone else changed it.** Both values are shown. Choose **Use theirs**, or save again to keep yours.
- **It may or may not be saved.** The marketplace did not answer in time. Look for the record in its list before you try again.`,
  `เมื่อบันทึกไม่สำเร็จ
- **ข้อมูลไม่ถูกต้อง** สาเหตุจะแสดงใต้ช่องนั้น และสิ่งที่กรอกไว้จะไม่หาย
- **มีผู้อื่นแก้ไขก่อน** ระบบจะแสดงทั้งสองค่า กด **ใช้ของผู้อื่น** หรือบันทึกอีกครั้งเพื่อใช้ค่าของคุณ
- **ไม่ทราบผล** ระบบตลาดไม่ตอบกลับภายในเวลา ให้ตรวจสอบในรายการก่อนลองใหม่`,
);

const staff = article(
  `Invite a colleague
1. Open [Staff](/staff/employee) and press **Invite**.
2. Give their name, username and roles. You can grant only what you hold yourself.
3. Send them the link. It is shown once, and works once within 72 hours.

When someone leaves, open their account and press **Disable**. The [audit log](/StaffLog) shows who did what.`,
  `เชิญพนักงานใหม่
1. เปิดหน้า [พนักงาน](/staff/employee) แล้วกด **เชิญพนักงาน**
2. กรอกชื่อ ชื่อผู้ใช้ และบทบาท คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี
3. ส่งลิงก์ให้พนักงาน ลิงก์จะแสดงครั้งเดียว และใช้ได้ครั้งเดียวภายใน 72 ชั่วโมง

เมื่อพนักงานลาออก ให้เปิดบัญชีนั้นแล้วกด **ระงับบัญชี** ดูว่าใครทำอะไรได้ที่ [บันทึกการใช้งาน](/StaffLog)`,
);

/** What the employees' help starts with. Keep it true when a screen that it names changes. */
export const guide = [
  heading(
    'Getting started',
    'เริ่มต้นใช้งาน',
    heading('For everyone', 'สำหรับทุกคน', signingIn, lists, saving),
    heading('For admins', 'สำหรับผู้ดูแลระบบ', staff),
  ),
  dailyTasks,
];

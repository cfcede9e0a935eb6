import { staffCalls, supportCalls } from '../src';
import { useHost } from './host';

const host = useHost();
const meta = { page: 2, take: 50, itemCount: 51 };

test('the registration e-mail', async () => {
  const mail = { email: 'a@example.com', name: 'มาลี', username: 'malee', link: 'https://talad.example/x' };
  expect(await host.exchange(staffCalls.mailLink, mail)).toMatchObject({
    line: 'POST /main/email/api/v1/Email/BackOfficeRegistered',
    body: { Email: 'a@example.com', Name: 'มาลี', Username: 'malee', Link: 'https://talad.example/x' },
  });
});

test('the old menus and positions', async () => {
  const menu = {
    id: 4,
    title_en: 'Brand',
    title_th: 'ยี่ห้อ',
    icon: 'mdi-tag',
    linkto: '/brand',
    allowedroles: ['Admin'],
  };
  expect(await host.exchange(staffCalls.mainMenus, undefined, { data: [menu] })).toMatchObject({
    line: 'GET /back-office/api/Mainmenu',
    result: [{ ...menu, id: '4' }],
  });
  expect(
    await host.exchange(staffCalls.subMenus, undefined, {
      data: [{ id: 5, mainmenuid: 4, allowedroles: null }],
    }),
  ).toMatchObject({
    line: 'GET /back-office/api/Submenu',
    result: [{ mainmenuid: '4' }],
  });
  expect(
    await host.exchange(staffCalls.positions, undefined, { data: [{ id: 1, name: 'บัญชี' }] }),
  ).toMatchObject({
    line: 'GET /back-office/api/Position',
    result: [{ name: 'บัญชี' }],
  });
});

test('the old staff log keeps fields that we know nothing of', async () => {
  const entry = { id: 9, anything: { at: 'all' } };
  expect(
    await host.exchange(staffCalls.log, { page: 2, pageSize: 50 }, { meta, data: [entry] }),
  ).toMatchObject({
    line: 'GET /back-office/auth/Stafflog?page=2&take=50',
    result: { total: 51, items: [{ id: '9', entry }] },
  });
});

test('support users', async () => {
  expect(
    await host.exchange(
      supportCalls.list,
      { page: 2, pageSize: 50 },
      { meta, data: [{ id: 1, username: 'agent' }] },
    ),
  ).toMatchObject({
    line: 'GET /back-office/support/UserSupport?page=2&take=50',
    result: { total: 51, items: [{ id: '1', name: 'agent', email: null }] },
  });
});

import { hash } from 'node:crypto';
import { type Bilingual, both } from '@talad/contract';
import type { UpstreamSettings } from '@talad/upstream';

type App = UpstreamSettings['advertApps'][string];

const STYLE = `:root{color-scheme:light dark}
body{margin:0;min-height:100dvh;display:grid;place-items:center;font:16px/1.6 system-ui,sans-serif;text-align:center;background:#f7faf8;color:#1b211e}
main{box-sizing:border-box;width:min(100%,24rem);padding:1.5rem}
h1,h2{margin:0 0 1.25rem;line-height:1.4}h1{font-size:1.6rem}h2{margin-top:2rem;font-size:1.2rem}
small{display:block;font-size:.9rem;font-weight:400}
a{display:block;margin-top:.75rem;padding:.9rem;border-radius:.75rem;background:#0b6e50;color:#fff;font-weight:600;text-decoration:none}
@media(prefers-color-scheme:dark){body{background:#101413;color:#e9edeb}a{background:#62cda3;color:#0b1f17}}`;

/** The page runs no script and loads nothing. */
export const POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

const stores = { appStore: 'App Store', googlePlay: 'Google Play', website: 'เปิดเว็บไซต์ · Website' };

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function pair({ en, th }: Bilingual): string {
  return `${escape(th)} <small lang="en">${escape(en)}</small>`;
}

function page(title: Bilingual, content: string): string {
  return `<!doctype html><html lang="th"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta name="robots" content="noindex"><link rel="icon" href="data:,"><title>${escape(title.th)}</title><style>${STYLE}</style></head><body><main><h1>${pair(title)}</h1>${content}</main></body></html>`;
}

export function linksOf(app: App): [label: string, url: string][] {
  return Object.entries(stores).flatMap(([store, label]) => {
    const url = app[store as keyof typeof stores];
    return url ? [[label, url]] : [];
  });
}

function buttons(app: App): string {
  const links = linksOf(app).map(([label, url]) => `<a href="${escape(url)}" rel="noreferrer">${label}</a>`);
  return (
    links.join('') ||
    `<p>${pair(both('The download links are not available yet.', 'ลิงก์ดาวน์โหลดยังไม่พร้อมใช้งาน'))}</p>`
  );
}

export function appPage(app: App): string {
  return page(app.name, buttons(app));
}

export function everyAppPage(apps: App[]): string {
  return page(
    both('Get the app', 'ดาวน์โหลดแอป'),
    apps.map((app) => `<h2>${pair(app.name)}</h2>${buttons(app)}`).join(''),
  );
}

export const UNKNOWN_PAGE = page(
  both('This link is not in use', 'ลิงก์นี้ไม่ได้เปิดใช้งาน'),
  `<a href="/Adv">${pair(both('See all our apps', 'ดูแอปทั้งหมด'))}</a>`,
);

export const BUSY_PAGE = page(
  both('Too many requests. Try again in a minute.', 'มีคำขอมากเกินไป กรุณาลองใหม่ในอีกหนึ่งนาที'),
  '',
);

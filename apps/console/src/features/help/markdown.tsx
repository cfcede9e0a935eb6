import { HTML_AS_TEXT, type Language } from '@talad/contract';
import { memo, type ReactElement } from 'react';
import ReactMarkdown, { type Components, defaultUrlTransform } from 'react-markdown';
import { Link } from 'react-router-dom';
import './markdown.css';

function htmlAsText(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [HTML_AS_TEXT] });
}

const components: Components = {
  // The page has the h1, and the article's title is the h2.
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  a: ({ href = '', children }) =>
    /^\/(?![/\\])/.test(href) ? (
      <Link to={href}>{children}</Link>
    ) : (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ),
};

function safeUrl(url: string): string {
  return /^tel:/i.test(url) ? url : defaultUrlTransform(url);
}

export const Markdown = memo(function Markdown({
  source,
  lang,
}: {
  source: string;
  lang: Language;
}): ReactElement {
  return (
    <div lang={lang} className="markdown">
      <ReactMarkdown remarkPlugins={[htmlAsText]} components={components} urlTransform={safeUrl}>
        {source}
      </ReactMarkdown>
    </div>
  );
});

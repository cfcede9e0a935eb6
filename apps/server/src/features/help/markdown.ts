import { type FieldError, HTML_AS_TEXT, Problem } from '@talad/contract';
import type { Nodes } from 'mdast';
import type { Images } from '../../core/images/images';

export interface ReadArticle {
  /** Means the same to any CommonMark reader, even one that allows HTML. */
  escaped: string;
  words: string;
}

const MAX_DEPTH = 20;
const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|#|\/(?![/\\\s]))/i;

/** Reads an article's Markdown, and refuses a link or an image that the apps should not be given. */
export async function readMarkdown(markdown: string, field: string, images: Images): Promise<ReadArticle> {
  const [{ fromMarkdown }, { toMarkdown }] = await Promise.all([
    import('mdast-util-from-markdown'),
    import('mdast-util-to-markdown'),
  ]);
  const refuse = (code: FieldError['code']): never => {
    throw Problem.field(field, code);
  };
  const checkImage = (url: string): void =>
    URL.canParse(url) ? images.checkAddress(field, url) : refuse('foreign-image');

  const tree = fromMarkdown(markdown, { extensions: [HTML_AS_TEXT] });
  const nodes: Nodes[] = [];
  const collect = (node: Nodes, depth: number): void => {
    if (depth > MAX_DEPTH) refuse('too-intricate');
    nodes.push(node);
    if ('children' in node) for (const child of node.children) collect(child, depth + 1);
  };
  collect(tree, 0);

  const pictured = new Set(nodes.flatMap((node) => (node.type === 'imageReference' ? node.identifier : [])));
  for (const node of nodes) {
    if (node.type === 'image' || (node.type === 'definition' && pictured.has(node.identifier)))
      checkImage(node.url);
    else if ('url' in node && !SAFE_LINK.test(node.url)) refuse('unsafe-link');
  }
  return {
    escaped: toMarkdown(tree, { bullet: '-' }).trimEnd(),
    words: nodes
      .map((node) => ('value' in node ? node.value : node.type === 'paragraph' ? ' ' : ''))
      .join(''),
  };
}

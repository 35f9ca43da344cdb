/** The little markup that words may hold. Nothing here is ever read as HTML. */

import type { ComponentChild } from "preact";

const MARKS =
  /\\(.)|`((?:\\.|[^`\\])+)`|\*\*((?:\\.|[^\\])+?)\*\*(?!\*)|\*(?! )((?:\\.|[^*\\])+)\*/gs;

export function unmarked(words: string): string {
  return words.replace(/\\(.)|[*`]/gs, "$1");
}

export function inline(given: string): ComponentChild[] {
  const [words, pieces] = [String(given), [] as ComponentChild[]];
  let from = 0;
  for (const { 0: all, 1: escaped, 2: code, 3: bold, 4: italic, index } of words.matchAll(MARKS)) {
    pieces.push(words.slice(from, index), escaped);
    if (code) pieces.push(<code class="ca-code">{code.replace(/\\([\\*`-])/g, "$1")}</code>);
    if (bold) pieces.push(<strong>{inline(bold)}</strong>);
    if (italic) pieces.push(<em>{inline(italic)}</em>);
    from = index + all.length;
  }
  return [...pieces, words.slice(from)];
}

/** Paragraphs and lists. */
export function blocks(words: string): ComponentChild[] {
  return words
    .trim()
    .split(/\n\s*\n/)
    .map((block) => {
      const [opening, ...items] = `\n${block}`.split("\n- ");
      return [
        opening && <p>{inline(opening.trim())}</p>,
        items.length > 0 && (
          <ul>
            {items.map((item) => (
              <li>{inline(item)}</li>
            ))}
          </ul>
        ),
      ];
    });
}

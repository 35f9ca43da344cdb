/** The little markup that words may hold. Nothing here is ever read as HTML. */

import { type ComponentChild, h } from "preact";

const MARKS =
  /\\(.)|`((?:\\.|[^`\\])+)`|\*\*((?:\\.|[^\\])+?)\*\*(?!\*)|\*(?! )((?:\\.|[^*\\])+)\*|\ue000([\w%.~-]+)\ue001/gs;
const FORMULA = /\ue000([\w%.~-]+)\ue001/g;

type MathTree = [tag: string, attributes: Record<string, string>, text: string, ...MathTree[]];

/** A formula as Python packed it: its LaTeX, and its MathML. */
function unpacked(formula: string): [string, MathTree] {
  return JSON.parse(decodeURIComponent(formula));
}

function math([tag, attributes, text, ...children]: MathTree): ComponentChild {
  const plain = Object.entries(attributes).filter(([name]) => !/^(on|href|xmlns)/i.test(name));
  const name = /^m(?!eta)[a-z]+$/.test(tag) ? tag : "mrow";
  return h(name, Object.fromEntries(plain), text || null, ...children.map(math));
}

export function unmarked(words: string): string {
  return words.replace(/\\(.)|[*`]/gs, "$1").replace(FORMULA, (_, packed) => unpacked(packed)[0]);
}

export function inline(given: string): ComponentChild[] {
  const [words, pieces] = [String(given), [] as ComponentChild[]];
  let from = 0;
  for (const found of words.matchAll(MARKS)) {
    const { 0: all, 1: escaped, 2: code, 3: bold, 4: italic, 5: formula, index } = found;
    pieces.push(words.slice(from, index), escaped);
    if (code) pieces.push(<code class="ca-code">{code.replace(/\\([\\*`$-])/g, "$1")}</code>);
    if (bold) pieces.push(<strong>{inline(bold)}</strong>);
    if (italic) pieces.push(<em>{inline(italic)}</em>);
    from = index + all.length;
    if (formula) {
      // A browser would let the comma after a formula begin a line.
      const [drawn, stop] = [math(unpacked(formula)[1]), words[from]?.match(/[,.;:?)]/)?.[0]];
      pieces.push(stop ? <span class="ca-unbroken">{[drawn, stop]}</span> : drawn);
      from += stop ? 1 : 0;
    }
  }
  return [...pieces, words.slice(from)];
}

/** Paragraphs and lists. */
export function blocks(words: string): ComponentChild[] {
  return words
    .trim()
    .split(/\n\s*\n/)
    .map((block) => {
      const [opening, ...items] = `\n${block}`.split(/\n[ \t]*- /);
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

/** The name by which the style sheet knows it. */
const HIGHLIGHT = 'found';

function rangesOf(node: Node, word: string): Range[] {
  const text = node.textContent ?? '';
  const ranges: Range[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (/[\p{L}\p{N}]/u.test(text.charAt(at - 1))) continue;
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + word.length);
    ranges.push(range);
  }
  return ranges;
}

/** Marks, in a leaf, the words that a search marked in its snippet. It gives the first. */
export function highlight(leaf: Element, words: readonly string[]): Range | undefined {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(leaf, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const word of new Set(words)) ranges.push(...rangesOf(node, word));
  }
  CSS.highlights.set(HIGHLIGHT, new Highlight(...ranges));
  return ranges[0];
}

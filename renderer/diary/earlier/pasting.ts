/** The HTML of what is pasted or dropped. Null for plain words, and for pictures that come as files. */
export function markupIn(data: DataTransfer | null): string | null {
  if (!data?.types.includes('text/html')) return null;
  const words = data.getData('text/plain').trim();
  const isPicture = data.files.length > 0 && !/\s/.test(words);
  return isPicture ? null : data.getData('text/html');
}

/** As if it were typed, so that Ctrl+Z takes it out again. */
export function insertInto(box: HTMLTextAreaElement, text: string): void {
  box.focus();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else keeps a box's undo.
  document.execCommand('insertText', false, text);
}

import { on } from 'svelte/events';

/** Words copied from a word processor come with a picture of themselves. */
function filesIn(data: DataTransfer | null): File[] {
  const isText = data?.types.includes('text/plain') && data.types.includes('text/rtf');
  return data && !isText ? [...data.files] : [];
}

/** The files dropped on an element or pasted in it. It has `data-dropping` while they hover. */
export function takesFiles(take: (files: File[]) => void): (element: HTMLElement) => () => void {
  return (element) => {
    function hover(event: DragEvent): void {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      element.toggleAttribute('data-dropping', true);
    }

    function receive(event: Event, files: File[]): void {
      element.removeAttribute('data-dropping');
      if (event.defaultPrevented || files.length === 0) return;
      event.preventDefault();
      take(files);
    }

    const stops = [
      on(element, 'dragover', hover),
      on(element, 'dragleave', () => element.removeAttribute('data-dropping')),
      on(element, 'drop', (event) => receive(event, filesIn(event.dataTransfer))),
      on(element, 'paste', (event) => receive(event, filesIn(event.clipboardData))),
    ];
    return () => stops.forEach((stop) => stop());
  };
}

import { boundFormat } from '../format.ts';

export const html = boundFormat({
  name: 'Web page',
  advice:
    'One file, with its pictures and a chart that steps through the turns. Send it, or put it on any site.',
  extension: 'html',
  mediaType: 'text/html',
  async *stream(document, darkroom) {
    // Its fonts are loaded only when they are wanted.
    const { pageOf } = await import('./page/page.ts');
    yield* pageOf(document, darkroom);
  },
});

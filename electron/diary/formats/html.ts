import type { BoundFormat } from '../format.ts';

export const html: BoundFormat = {
  kind: 'bound',
  name: 'Web page',
  advice:
    'One file, with its pictures and a chart that steps through the turns. Send it, or put it on any site.',
  extension: 'html',
  mediaType: 'text/html',
  // Its fonts are loaded only when they are wanted.
  write: async (document, darkroom) => (await import('./page/page.ts')).pageOf(document, darkroom),
};

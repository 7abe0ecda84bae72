import { boundFormat } from '../format.ts';
import { checkLength } from './pdf/limits.ts';

export const pdf = boundFormat({
  name: 'Book (PDF)',
  advice: 'A typeset book on A4, with its contents, charts and photographs, to print or to keep.',
  extension: 'pdf',
  mediaType: 'application/pdf',
  async *stream(document, darkroom, tell) {
    checkLength(document);
    // The typesetter and its fonts are five megabytes, which most runs never need.
    const { printed } = await import('./pdf/press.ts');
    yield* printed(document, darkroom, tell);
  },
});

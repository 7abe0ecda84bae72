import { drawingOf } from '../drawings/drawing.ts';
import { svgOf } from '../drawings/svg.ts';
import type { Darkroom } from '../format.ts';
import { bareJpegOf } from './jpeg.ts';

export function darkroomOf(fetchPhotograph: (id: string) => Promise<Uint8Array>): Darkroom {
  return {
    async develop({ subject }, drawingsAs) {
      if (subject.kind === 'photograph') return bareJpegOf(await fetchPhotograph(subject.id));
      const svg = svgOf(drawingOf(subject));
      if (drawingsAs === 'svg') return Buffer.from(svg);
      // The renderer and its fonts are five megabytes, which most runs never need.
      const { pngOf } = await import('./png.ts');
      return pngOf(svg);
    },
  };
}

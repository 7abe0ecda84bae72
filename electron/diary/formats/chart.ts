import { boundFormat, type BoundFormat, type DrawingType } from '../format.ts';

function streamer(drawingsAs: DrawingType): BoundFormat['stream'] {
  return async function* ({ chart, backdrop }, darkroom) {
    const subject = { kind: 'chart', chart, backdrop } as const;
    yield await darkroom.develop({ number: 1, name: 'chart', caption: '', subject }, drawingsAs);
  };
}

export const png = boundFormat({
  name: 'Chart (PNG)',
  advice: 'One track chart of these turns, as a picture that any blog or forum will take.',
  extension: 'png',
  mediaType: 'image/png',
  stream: streamer('png'),
});

export const svg = boundFormat({
  name: 'Chart (SVG)',
  advice: 'One track chart of these turns, to print at any size or to edit in a drawing program.',
  extension: 'svg',
  mediaType: 'image/svg+xml',
  stream: streamer('svg'),
});

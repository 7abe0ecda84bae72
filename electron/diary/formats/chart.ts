import type { BoundFormat, DrawingType } from '../format.ts';

function writer(drawingsAs: DrawingType): BoundFormat['write'] {
  return ({ chart, backdrop }, darkroom) =>
    darkroom.develop(
      { number: 1, name: 'chart', caption: '', subject: { kind: 'chart', chart, backdrop } },
      drawingsAs,
    );
}

export const png: BoundFormat = {
  kind: 'bound',
  name: 'Chart (PNG)',
  advice: 'One track chart of these turns, as a picture that any blog or forum will take.',
  extension: 'png',
  mediaType: 'image/png',
  write: writer('png'),
};

export const svg: BoundFormat = {
  kind: 'bound',
  name: 'Chart (SVG)',
  advice: 'One track chart of these turns, to print at any size or to edit in a drawing program.',
  extension: 'svg',
  mediaType: 'image/svg+xml',
  write: writer('svg'),
};

import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline';
import { EMOJI, GARAMOND } from './fonts.ts';
import { bytesOf } from './inlined.ts';

/** Twice a blog's column, to be sharp on a fine screen. */
const ZOOM = 2;

await initWasm(bytesOf(wasm));

export function pngOf(svg: string): Uint8Array {
  const picture = new Resvg(svg, {
    font: { fontBuffers: [...Object.values(GARAMOND), EMOJI] },
    fitTo: { mode: 'zoom', value: ZOOM },
  });
  const pixels = picture.render();
  const png = pixels.asPng();
  pixels.free();
  picture.free();
  return png;
}

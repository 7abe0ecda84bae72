import type { Picture } from '../document.ts';
import type { Darkroom, DrawingType } from '../format.ts';
import { stowed } from '../stowing.ts';

/** A darkroom that can make charts and plans into SVG before the document that holds them is whole. */
export class EarlyDarkroom implements Darkroom {
  readonly #darkroom: Darkroom;
  /** By number. */
  readonly #drawn = new Map<number, () => string>();

  constructor(darkroom: Darkroom) {
    this.#darkroom = darkroom;
  }

  async drawAhead(pictures: Picture[]): Promise<void> {
    for (const picture of pictures.map((each) => ({ ...each }))) {
      if (picture.subject.kind === 'photograph') continue;
      const svg = await this.#darkroom.develop(picture, 'svg');
      this.#drawn.set(picture.number, stowed(Buffer.from(svg).toString()));
    }
  }

  async develop(picture: Picture, drawingsAs: DrawingType): Promise<Uint8Array> {
    const drawn = drawingsAs === 'svg' ? this.#drawn.get(picture.number) : undefined;
    return drawn ? Buffer.from(drawn()) : this.#darkroom.develop(picture, drawingsAs);
  }
}

import { imageSize } from 'image-size';
import piexif from 'piexifjs';
import { describe, expect, test } from 'vitest';
import { darkroomOf } from '../../electron/diary/darkroom/darkroom.ts';
import { pngOf } from '../../electron/diary/darkroom/png.ts';
import { FORMATS } from '../../electron/diary/formats/list.ts';
import { documentWith, told } from './formats/documents.ts';
import { GREY, jpegOf, segment } from './photographs.ts';

async function developed(jpeg: Uint8Array): Promise<Buffer> {
  const subject = { kind: 'photograph', id: 'id' } as const;
  const darkroom = darkroomOf(() => Promise.resolve(jpeg));
  return Buffer.from(await darkroom.develop({ number: 1, name: 'a', caption: '', subject }, 'png'));
}

function exif(orientation: number): Buffer {
  const tags = {
    '0th': { [piexif.ImageIFD.Make]: 'SECRET', [piexif.ImageIFD.Orientation]: orientation },
    GPS: { [piexif.GPSIFD.GPSMapDatum]: 'SECRET' },
  };
  return segment(0xe1, piexif.dump(tags));
}

describe('a photograph', () => {
  const secrets = [
    segment(0xe0, 'JFXX\0SECRET thumbnail \xff\xd8\xff\xd9'),
    segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0SECRET'),
    segment(0xe2, 'ICC_PROFILE\0SECRET'),
    segment(0xed, 'Photoshop 3.0\0SECRET'),
    segment(0xee, 'Adobe and then a SECRET'),
    segment(0xfe, 'SECRET'),
  ];

  test('loses all its metadata, wherever it lies, and none of its picture', async () => {
    const padding = Buffer.of(0xff, 0xff);
    const parts = [exif(1), ...secrets, ...GREY, padding, ...secrets];
    const bare = await developed(jpegOf(parts, 'SECRET film'));
    expect(bare).toEqual(await developed(jpegOf(GREY)));
    expect(bare.includes(Buffer.concat(GREY))).toBe(true);
    expect(imageSize(bare)).toMatchObject({ type: 'jpg', width: 16, height: 8 });
  });

  test.each([3, 6, 8])('keeps only which way is up (%d)', async (orientation) => {
    const bare = await developed(jpegOf([exif(orientation), ...secrets, ...GREY]));
    const tags = piexif.load(bare.toString('latin1'));
    expect(tags['0th']).toEqual({ [piexif.ImageIFD.Orientation]: orientation });
    expect(bare.includes('SECRET')).toBe(false);
  });

  test.each([
    ['no JPEG', Buffer.from('GIF89a')],
    ['cut short', jpegOf(GREY).subarray(0, 80)],
    ['without a size', jpegOf(GREY.slice(2))],
  ])('that is %s is refused', async (_, bytes) => {
    await expect(developed(bytes)).rejects.toThrow('One of the photographs is damaged.');
  });
});

test('the chart is a PNG of twice a blog’s width', async () => {
  const png = await FORMATS.png.write(documentWith([[told('')]]), darkroomOf(null!));
  expect(imageSize(png)).toMatchObject({ type: 'png', width: 1280, height: 1120 });
});

test('a PNG has glyphs for Cyrillic and emoji, with no help from the system’s fonts', () => {
  const pictures = ['', 'Ж', 'Ю', '🚢', '⚓', 'Ж🚢', 'Ж⚓'].map((text) => {
    const lettering = `<text y="14" font-family="'EB Garamond', serif" font-style="italic">${text}</text>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">${lettering}</svg>`;
    return Buffer.from(pngOf(svg)).toString('base64');
  });
  expect(new Set(pictures).size).toBe(pictures.length);
});

import type { Page } from '@playwright/test';

/** As a telephone takes it: large, lying on its side, and with a note of where. */
export async function snapshot(page: Page): Promise<Buffer> {
  const drawn = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    canvas.getContext('2d')?.fillRect(0, 0, 10, 10);
    return canvas.toDataURL('image/jpeg').split(',')[1]!;
  });
  const turnRight = '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(turnRight, 'hex'),
    Buffer.from('54.18N 7.88E'),
  ]);
  const jpeg = Buffer.from(drawn, 'base64');
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
}

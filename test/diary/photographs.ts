function bytes(hex: string): Buffer {
  return Buffer.from(hex.replaceAll(' ', ''), 'hex');
}

export function segment(marker: number, content: Buffer | string): Buffer {
  const body = typeof content === 'string' ? Buffer.from(content, 'latin1') : content;
  const head = Buffer.of(0xff, marker, 0, 0);
  head.writeUInt16BE(body.length + 2, 2);
  return Buffer.concat([head, body]);
}

/** Every coefficient is nought, so each Huffman table has one code, of one bit. */
const huffman = (table: string) => segment(0xc4, bytes(`${table} 01 ${'00'.repeat(15)} 00`));

/** The segments of a grey picture, 16 pixels by 8, with a restart between its two blocks. */
export const GREY = [
  segment(0xdb, bytes(`00 ${'01'.repeat(64)}`)),
  segment(0xc0, bytes('08 0008 0010 01 011100')),
  huffman('00'),
  huffman('10'),
  segment(0xdd, bytes('0001')),
  Buffer.concat([segment(0xda, bytes('01 0100 003f00')), bytes('3f ffd0 3f')]),
];

export function jpegOf(segments: Buffer[], trailer = ''): Buffer {
  return Buffer.concat([bytes('ffd8'), ...segments, bytes('ffd9'), Buffer.from(trailer)]);
}

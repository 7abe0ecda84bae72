import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT, SQUARE_PX] = [600, 450, 50];
const [SEA, LAND] = [
  [180, 210, 225],
  [235, 225, 170],
];

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(data.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

/** A map of 12 squares by 9: sea between 2 and 8.5 from the west, and a lake from 9 to 10. */
export function pngOf(): Buffer {
  const isWater = (x: number, y: number) =>
    (x > 2 && x < 8.5) || (x > 9 && x < 10 && y > 4 && y < 5);
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Buffer.from([
      0,
      ...Array.from({ length: WIDTH }, (_, x) =>
        isWater(x / SQUARE_PX, y / SQUARE_PX) ? SEA! : LAND!,
      ).flat(),
    ]),
  );
  const header = Buffer.from('00000000000000000802000000', 'hex');
  header.writeUInt32BE(WIDTH);
  header.writeUInt32BE(HEIGHT, 4);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

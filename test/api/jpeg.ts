const oneCode = (table: string): string => `ffc40014${table}01${'00'.repeat(16)}`;

/** A real JPEG, of 24 by 16 grey pixels. */
export const JPEG = Buffer.from(
  [
    'ffd8ffe000104a46494600010100000100010000',
    `ffdb004300${'01'.repeat(64)}`,
    'ffc0000b080010001801011100',
    oneCode('00'),
    oneCode('10'),
    'ffda0008010100003f00000fffd9',
  ].join(''),
  'hex',
);

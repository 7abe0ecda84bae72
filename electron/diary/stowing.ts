import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Keeps plain data at about a tenth of the size of its text. Each reading makes it afresh. */
export function stowed<Value>(value: Value): () => Value {
  // zlib's own buffer is a slice of a larger one, which it would keep alive.
  const packed = Buffer.from(deflateRawSync(JSON.stringify(value), { level: 1 }));
  return () => JSON.parse(inflateRawSync(packed).toString()) as Value;
}

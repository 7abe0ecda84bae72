import type { Format } from '../format.ts';
import { json } from './json.ts';
import { markdown } from './markdown.ts';

/** Every format, in the order that the share dialog offers them. */
export const FORMATS = {
  markdown,
  json,
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

import type { Format } from '../format.ts';
import { bgg } from './bgg.ts';
import { blog } from './blog.ts';
import { png, svg } from './chart.ts';
import { csv } from './csv.ts';
import { discord } from './discord.ts';
import { html } from './html.ts';
import { json } from './json.ts';
import { markdown } from './markdown.ts';
import { pdf } from './pdf.ts';
import { phpbb } from './phpbb.ts';
import { xenforo } from './xenforo.ts';

/** Every format, in the order that the share dialog offers them. */
export const FORMATS = {
  blog,
  markdown,
  html,
  bbcode: phpbb,
  xenforo,
  bgg,
  discord,
  pdf,
  csv,
  json,
  png,
  svg,
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

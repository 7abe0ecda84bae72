import { Command } from 'commander';
import { format } from 'date-fns';
import { dayNamed } from '../engine/chart/calendar.ts';
import { placeNamed } from '../engine/chart/places.ts';
import { almanac, type Almanac } from '../engine/chart/sky.ts';
import { DAY, dateOf, dayOf, HOUR, type Minute } from '../engine/clock.ts';
import { round } from '../engine/plane.ts';
import { report } from './report.ts';
import { chartIn, seaOption } from './sea-file.ts';

const EVENTS = {
  dawn: 'Dawn',
  sunrise: 'Sunrise',
  sunset: 'Sunset',
  dusk: 'Dusk',
  moonrise: 'Moonrise',
  moonset: 'Moonset',
} as const;
const EVENT_KEYS = Object.keys(EVENTS) as (keyof typeof EVENTS)[];
const LABEL_WIDTH = 10;

function isoTime(at: Minute | null, zoneHours: number): string | null {
  return at === null ? null : format(dateOf(at - zoneHours * HOUR), "yyyy-MM-dd'T'HH:mm:ss'Z'");
}

function clockTime(at: Minute | null, day: number): string {
  if (at === null) return 'none';
  return format(dateOf(at), dayOf(at) === day ? 'HH:mm' : "HH:mm 'on' d MMMM");
}

function inWords(placeName: string, day: number, sky: Almanac, zoneHours: number): string {
  const zone = zoneHours === 0 ? '' : `${zoneHours > 0 ? '+' : '−'}${Math.abs(zoneHours)}`;
  const phase = sky.moonWaxing ? 'waxing' : 'waning';
  return [
    `${placeName}, ${format(dateOf(day * DAY), 'EEEE d MMMM yyyy')} (UTC${zone})`,
    ...EVENT_KEYS.map((key) => EVENTS[key].padEnd(LABEL_WIDTH) + clockTime(sky[key], day)),
    `The moon is ${round(sky.moonFraction * 100)}% lit, and ${phase}.`,
  ].join('\n');
}

function printAlmanac(
  placeText: string,
  dateWords: string[],
  options: { sea?: string; json?: boolean },
): void {
  const chart = chartIn(options.sea);
  const place = placeNamed(chart, placeText);
  const day = dayNamed(dateWords.join(' '));
  const { lon, lat } = chart.lonLatOf(place.position);
  const { zoneHours } = chart;
  const sky = almanac({ lon, lat, zoneHours }, day);
  report(
    options,
    {
      place: place.name,
      lon: round(lon, 2),
      lat: round(lat, 2),
      date: format(dateOf(day * DAY), 'yyyy-MM-dd'),
      ...sky,
      ...Object.fromEntries(EVENT_KEYS.map((key) => [key, isoTime(sky[key], zoneHours)])),
    },
    inWords(place.name, day, sky, zoneHours),
  );
}

export function almanacCommand(): Command {
  return new Command('almanac')
    .description('show the sun and moon at a port or square')
    .argument('<place>', 'a port or a square, such as "Scapa Flow" or D1')
    .argument('<date...>', 'a day, such as 1905-04-29 or 29 April 1905')
    .addOption(seaOption())
    .option('--json', 'print one JSON value')
    .action(printAlmanac);
}

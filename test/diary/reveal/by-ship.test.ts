import { expect, it } from 'vitest';
import { plainText } from '../../../electron/diary/prose.ts';
import { chronicleOf } from '../../../electron/diary/reveal/chronicle.ts';
import { newsThread } from '../../../electron/diary/reveal/news-threads.ts';
import { enterPort } from '../../../electron/engine/campaign/harbour.ts';
import { plotTheHour } from '../../../electron/engine/campaign/news/ledger.ts';
import { sightEachOther } from '../../../electron/engine/campaign/touch.ts';
import { HOUR } from '../../../electron/engine/clock.ts';
import { BRITAIN, DENMARK, launch, seaOf1808 } from '../../engine/campaign/sea-of-1808.ts';
import { off, OPEN_SEA } from '../../engine/campaign/sea.ts';

function threadOfASighting(shown: boolean) {
  const umpire = seaOf1808({ miscount: 6 });
  const dane = launch(umpire, DENMARK, 'Dane', OPEN_SEA);
  const briton = launch(umpire, BRITAIN, 'Briton', off(5));
  plotTheHour(umpire);
  sightEachOther(umpire, dane, briton);
  umpire.state.now += 30 * HOUR;
  enterPort(umpire, dane, 'arendal', false);
  const filing = [...chronicleOf(umpire.events).filings.values()].find(
    ({ side }) => side === DENMARK,
  );
  const disclosure = {
    reader: { openUntil: 0 },
    shows: (cruise) => cruise?.side === BRITAIN || shown,
    isOurs: ({ side }) => side === BRITAIN,
    isOpen: () => false,
  };
  const voice = { ...umpire, disclosure, names: new Map() };
  return newsThread(voice, filing).map(({ prose }) => plainText(prose));
}

it('traces word from the sighting to the port that it came home by', () => {
  const thread = threadOfASighting(true);
  expect(thread[0]).toMatch(/Dane made out a brig/);
  expect(thread.at(-1)).toMatch(
    /^The enemy’s admiralty had it by way of Arendal, thirty hours old/,
  );
});

it('does not tell where a force that is still secret put in', () => {
  expect(threadOfASighting(false).join(' ')).not.toMatch(/Arendal|Dane|admiralty/);
});

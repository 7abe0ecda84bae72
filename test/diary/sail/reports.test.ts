/** Whole reports of actions under sail, set beside their replays. */
import { describe, expect, test } from 'vitest';
import { planDrawing } from '../../../electron/diary/drawings/plan-drawing.ts';
import { svgOf } from '../../../electron/diary/drawings/svg.ts';
import { battleFought } from '../../../electron/diary/tellers/battles.ts';
import { lettersIn } from '../../../electron/engine/battles/frigate/letters/postbag.ts';
import { SHIP_MARKS } from '../../../electron/engine/battles/tabletop/marks.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { ANACHRONISM, between, fought, SLIP } from './actions.ts';

const LOST =
  /struck|hauled down|to strike|carried|took her|fell to|sank|bottom|went down|pieces|blew up|burnt|flames|own people/;

const BATTLES = {
  'a duel': readyMade('frigate-duel'),
  'a squadron action': readyMade('squadron-action'),
  'Grand Port': readyMade('grand-port-1810'),
  gunboats: between(['archer-1801'], Array(8).fill('danish-gun-shallop')),
  'a chase': between(['leda-1800'], ['merchant-brig'], { aim: 'escape' }),
};

describe.each(Object.entries(BATTLES))('the report of %s', (_, battle) => {
  const actions = ['a', 'b'].map((seed) => fought(battle, seed));

  test('is in the words of its day from either side, and repeats no sentence', () => {
    for (const words of actions.flatMap(({ prose }) => [prose(0), prose(1)])) {
      expect(words).not.toMatch(ANACHRONISM);
      expect(words).not.toMatch(SLIP);
      const sentences = words.split(/(?<=\.)\s/);
      expect([...new Set(sentences)]).toEqual(sentences);
    }
  });

  test('tells each loss of the replay, and gives the day to the victor', () => {
    for (const { account, record, prose, report } of actions) {
      const { turns, ships } = record.replay!;
      const losses = turns.flatMap(({ under }) =>
        under!.frigate!.events.filter(({ kind }) => kind === 'lost'),
      );
      const rows = report().losses.flatMap((table) => table.rows);
      const sentences = prose().split(/(?<=\.)\s/);
      for (const { ship } of losses) {
        const { name } = ships[ship];
        const isOfHer = (each: string, place: number) =>
          each.includes(name) || (/\bshe\b/i.test(each) && sentences[place - 1].includes(name));
        expect(sentences.filter(isOfHer).join()).toMatch(LOST);
      }
      const retaken = turns
        .at(-1)!
        .under!.frigate!.events.flatMap((each) => (each.kind === 'retaken' ? each.ship : []));
      expect(/had struck, but \w+ retaken/.test(prose())).toBe(retaken.length > 0);
      const gone = losses.filter(({ ship }) => !retaken.includes(ship));
      expect(
        rows
          .filter(([, , fate]) => !/^(Afloat|Aground)$/.test(fate))
          .map(([name]) => name)
          .sort(),
      ).toEqual(gone.map(({ ship }) => ships[ship].name).sort());
      for (const [place, { side }] of account.sides.entries()) {
        expect(/(day|victory) was ours/.test(prose(place))).toBe(account.victor === side);
      }
    }
  });
});

test('a fleet is counted by its rates, and all its losses are told', () => {
  const { prose, account } = fought(
    between(Array(7).fill('vengeur-1809'), Array(10).fill('abeille-1801')),
    'fleet',
  );
  expect(prose()).toMatch(/our force of seven ships of the line .* a French force of ten brigs/);
  const lost = account.sides[1].ships.filter(({ fate }) => fate !== 'afloat');
  expect(lost.length).toBeGreaterThan(0);
  for (const { name } of lost) expect(prose()).toMatch(new RegExp(`${name}\\b`));
});

test('a fleet’s later surrenders are summed up', () => {
  const { prose, account } = fought(
    between(Array(9).fill('vengeur-1809'), Array(9).fill('temeraire-1782')),
    'line',
  );
  const struck = account.sides.flatMap(({ ships }) =>
    ships.filter(({ fate }) => fate === 'struck'),
  );
  expect(struck.length).toBeGreaterThan(4);
  expect(prose()).toMatch(/Before the end, .* struck their colours/);
  expect(prose().match(/(struck|hauled down)( her colours)? to/g)!.length).toBeLessThanOrEqual(4);
});

test('a result from the tabletop is told under sail too', () => {
  const commands = [
    { kind: 'tabletop' },
    {
      kind: 'tabletop result',
      entries: { 'ship/first-1/mark': SHIP_MARKS[1], 'ship/second-1/mark': 'struck' },
    },
  ];
  const { prose, report } = fought(readyMade('frigate-duel'), 'table', commands);
  expect(prose()).toMatch(
    /Shannon \(38 guns\) fell in with[^]*Chesapeake struck her colours[^]*Chesapeake was our prize/,
  );
  expect(prose()).not.toMatch(ANACHRONISM);
  expect(report().plan).toBeNull();
  expect(report().losses[1].rows[0].slice(0, 3)).toEqual(['Chesapeake', 'Frigate, 38', 'Struck']);
});

describe('Grand Port', () => {
  const { record, report, prose, scenario } = fought(BATTLES['Grand Port'], 'letters');
  const replay = record.replay!;
  const { honours, verdict } = replay.turns.at(-1)!.under!.frigate!.rivals!;

  test('is drawn with its waters, the wind, the pilot’s track and every ship', () => {
    const svg = svgOf(planDrawing(report().plan!, 'whole'));
    const names = replay.ships.filter(({ shore }) => !shore).map(({ name }) => name);
    for (const label of ['Île de la Passe', 'Reef', 'Wind SE', 'Pilot', ...names])
      expect(svg).toContain(`>${label}`);
    expect(svg).not.toMatch(/NaN|Infinity/);
  });

  test('is not marked on the chart of the North Sea', () => {
    const told = battleFought(
      { kind: 'battle-fought', account: record.account! },
      { side: 'first', scenario },
    );
    expect(told.mark).toBeNull();
  });

  test('has the honours as the referee left them', () => {
    const rows = report().honours!.rows.map(([, captain, , points]) => [captain, Number(points)]);
    expect(rows).toEqual(honours!.map(({ captain, points }) => [captain, points]));
    expect(prose(1)).toMatch(
      new RegExp(`Among the British captains the honours .*${honours![0].captain}`),
    );
  });

  test('prints the first broadside that hit, die for die', () => {
    const volleys = replay.turns.flatMap(({ under }) => under!.frigate!.volleys);
    const { roll, hitsOn, hits } = volleys.find(
      (each) => each.hits > 0 && replay.ships[each.target],
    )!;
    const row = report().dice!.rows.find(([, when]) => when.endsWith('FRG-2'))!;
    expect(row[2]).toMatch(new RegExp(`: ${roll.faces.join(' ')}$`));
    expect([parseInt(row[3]), parseInt(row[4])]).toEqual([hitsOn, hits]);
  });

  test('GPT-12: prints every letter by its turn, with one prize in each', () => {
    const posts = report().posts!;
    expect(posts.flatMap(({ turn, letters }) => letters.map(({ text }) => [turn, text]))).toEqual(
      lettersIn(replay).map(({ turn, text }) => [turn, text]),
    );
    const winners = posts.flatMap(({ letters }) => letters.filter(({ prize }) => prize));
    expect(winners.map(({ from }) => from.ship)).toEqual(
      verdict!.prizes.map(({ to }) => replay.ships[to].name),
    );
  });

  test('GPT-12: prints none if the player chose not to, or it went to the tabletop unfinished', () => {
    const withheld = structuredClone(replay);
    withheld.turns.at(-1)!.under!.frigate!.rivals!.verdict!.printed = false;
    const [{ text }] = lettersIn(replay);
    const shows = (shown) =>
      JSON.stringify(report(0, { ...record, replay: shown })).includes(JSON.stringify(text));
    expect([replay, withheld, { ...replay, ending: null }].map(shows)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { contactUnder } from '../../../../electron/engine/battles/choice.ts';
import { controlsOf } from '../../../../electron/engine/battles/panel.ts';
import { designSchema } from '../../../../electron/engine/battles/skirmish/design.ts';
import { designOf } from '../../../../electron/engine/battles/skirmish/model.ts';
import { suitabilityOf } from '../../../../electron/engine/battles/suitability.ts';
import { sailingClasses } from '../../../../electron/engine/ships/sailing/catalogue.ts';
import {
  beamToBeam,
  contactUnderSail,
  gun,
  HIT,
  order,
  outcomeOf,
  play,
  skirmish,
  tableOf,
  TABLES,
} from './table.ts';

describe('HND-1', () => {
  it('every class has a model that the editor would accept, with no two names alike', () => {
    for (const shipClass of sailingClasses()) {
      const { crew, guns } = designSchema.parse(designOf(shipClass, shipClass.name));
      expect(new Set(crew.map(({ name }) => name)).size, shipClass.id).toBe(crew.length);
      expect(guns.length > 0, shipClass.id).toBe(shipClass.sail.guns.length > 0);
    }
  });

  it('a mixed side begins with its gunboats abreast, and its ships in short columns', () => {
    const side = [...Array(4).fill('merchant-brig'), ...Array(6).fill('danish-gun-shallop')];
    const { ships } = skirmish.open(contactUnderSail(side, ['cruizer-1797'])).battle;
    const places = ships.slice(0, side.length).map(({ position }) => position);
    const gaps = places.flatMap((one, at) =>
      places.slice(at + 1).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(TABLES.scale.intervalCm / 4);
    expect(Math.max(...gaps)).toBeLessThan(TABLES.scale.intervalCm * 3.5);
  });

  it('her own captain is on her deck', () => {
    const contact = contactUnderSail(['seagull-1805'], ['lougen-1805']);
    contact.sides[1].ships[0]!.captain = 'Peter Wulff';
    const { figures } = skirmish.open(contact).battle;
    expect(figures.find(({ side, role }) => side === 1 && role === 'captain')!.name).toBe(
      'Peter Wulff',
    );
  });

  it('old damage is on her model, and goes back as it came', () => {
    const contact = contactUnderSail(['cruizer-1797'], ['lougen-1805']);
    const worn = {
      hullDamage: 0.41,
      engineDamage: 0.3,
      mastsLost: 1,
      gunsLost: [2, 8],
      casualties: 60,
    };
    const { condition } = contact.sides[0].ships[0]!;
    const sound = skirmish.open(contact).battle;
    Object.assign(condition, worn);
    const { battle } = skirmish.open(contact);
    const ship = battle.ships[0]!;
    expect(ship.damage).toEqual({ port: 27, starboard: 27, bow: 18, stern: 18, rigging: 28 });
    const left = (type: string) =>
      ship.guns.filter((each) => each.type === type && !each.wrecked).length;
    const carronades = ship.guns.filter(({ type }) => type === 'carronade').length;
    expect([left('6-pounder'), left('carronade')]).toEqual([0, carronades / 2]);
    expect(battle.figures.length).toBeLessThan(sound.figures.length - 5);
    expect(outcomeOf(battle).sides[0].ships[0]!.condition).toEqual(condition);
  });

  it('new damage is her worst section, her rigging, and her share of guns and people', () => {
    const battle = tableOf([{ guns: [gun('port'), gun('starboard')] }], [{}]);
    const ship = battle.ships[0]!;
    Object.assign(ship.damage, { port: 13, bow: 18, rigging: 33 });
    ship.guns[0]!.wrecked = true;
    battle.figures[0]!.health = 'killed';
    expect(outcomeOf(battle).sides[0].ships[0]!.condition).toMatchObject({
      hullDamage: 0.4,
      engineDamage: 0.6,
      mastsLost: 1,
      gunsLost: [1, 8],
      casualties: 30,
    });
  });
});

describe('HND-2', () => {
  const flotilla = (count: number) => Array<string>(count).fill('danish-gun-shallop');
  const opened = (...asked: Parameters<typeof contactUnderSail>) =>
    skirmish.open(contactUnder(contactUnderSail(...asked), { rules: 'skirmish' })).battle;

  it.each([
    [['seagull-1805'], flotilla(12), 'skirmish', 0],
    [['seagull-1805'], flotilla(13), 'frigate', 1],
    [['ardent-1764'], flotilla(2), 'frigate', 1],
    [['apollo-1799'], ['lougen-1805'], 'frigate', 0],
  ])('%j against %j suits the %s rules', (blue, red, recommended, unfit) => {
    expect(suitabilityOf(contactUnderSail(blue, red))).toMatchObject({
      recommended,
      unfit: { length: unfit },
    });
  });

  it('the sides are brought to the opening range, and nearer in a chase', () => {
    const apart = (aim: 'fight' | 'escape') => {
      const [one, other] = opened(['seagull-1805'], ['merchant-brig'], { red: { aim } }).ships;
      return Math.round(other!.position.x - one!.position.x);
    };
    expect([apart('fight'), apart('escape')]).toEqual([
      TABLES.scale.openingCm,
      TABLES.scale.chaseCm,
    ]);
  });

  it('gunboats open in line abreast, and a ship that was beating on a tack', () => {
    const { ships } = opened(['seagull-1805'], flotilla(5), {
      blue: { courseDeg: 275 },
      red: { courseDeg: 270 },
    });
    expect(ships[0]!.courseDeg).toBe(315);
    expect(new Set(ships.slice(1).map(({ position }) => Math.round(position.x))).size).toBe(1);
  });

  it('by night nothing is fired at beyond sight', () => {
    const { darkSightCm } = TABLES.scale;
    const shots = (rangeCm: number) =>
      play(tableOf([{ guns: [gun('starboard')] }], [{ at: [10 + rangeCm, 0] }], { light: 'dark' }))
        .shots.length;
    expect([shots(darkSightCm), shots(darkSightCm + 1)]).toEqual([1, 0]);
  });
});

describe('orders', () => {
  it('go to all her guns, to one side, or to one gun', () => {
    const battle = beamToBeam(20, {}, { guns: [gun('port'), gun('starboard'), gun('starboard')] });
    order(battle, 0, '0/guns/all/shot', 'grape');
    order(battle, 0, '0/guns/starboard/shot', 'chain');
    order(battle, 0, '0/guns/2/shot', 'double');
    expect(battle.ships[0]!.guns.map(({ orders }) => orders.shot)).toEqual([
      'grape',
      'chain',
      'double',
    ]);
  });

  it('lapse with their target, or with the move that they were timed for', () => {
    const battle = tableOf([{ guns: [gun('starboard')] }], [{ at: [30, 0] }, {}]);
    order(battle, 0, '0/guns/all/target', '1');
    order(battle, 0, '0/guns/all/when', '7');
    order(battle, 1, '1/strike', true);
    play(battle);
    expect(battle.ships[0]!.guns[0]!.orders).toMatchObject({ target: null, when: 'best' });
  });

  it('are not offered where they cannot be obeyed', () => {
    const battle = beamToBeam(20);
    battle.ships[0]!.aground = true;
    battle.ships[0]!.guns[0]!.wrecked = true;
    const ids = controlsOf(skirmish.panel(battle, 0)).map(({ id }) => id);
    expect(ids.filter((id) => /course|way|guns|launch|oars/.test(id))).toEqual([]);
  });

  it('of the enemy are not shown by the panel', () => {
    const battle = beamToBeam(40);
    const before = JSON.stringify(skirmish.panel(battle, 0));
    Object.assign(battle.ships[1]!.orders, { courseDeg: 90, mostCm: 9, board: 0, way: 'anchor' });
    expect(JSON.stringify(skirmish.panel(battle, 0))).toBe(before);
  });

  it('news tells of a ship that is sinking', () => {
    const battle = beamToBeam(20);
    battle.ships[1]!.damage.port = 64;
    const turn = skirmish.play(battle, (key, sides) => (new RegExp(HIT).test(key) ? 1 : sides));
    expect(skirmish.news(battle, turn, 1)).toBe('red 0 will sink in 3 turns. Fire is opened.');
  });
});

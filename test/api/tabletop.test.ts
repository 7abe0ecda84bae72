import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { Entries, OwnField } from '../../electron/api/types.ts';
import type { Campaign } from '../../electron/engine/campaign/state.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { roomBattleSchema } from '../../electron/engine/room/room-battle.ts';
import { beginRoom } from '../../electron/engine/room/room-campaign.ts';
import { off, place, sailingTo } from '../engine/campaign/sea.ts';
import { JPEG } from './jpeg.ts';
import { arranged, ORIGIN, Sitting } from './page.ts';
import { brinkOfBattle } from './positions.ts';

const MARKS = {
  'ship/germany-ship-1/mark': 'heavy',
  'ship/germany-ship-2/mark': 'none',
  'ship/entente-ship-1/mark': 'light',
  'ship/entente-ship-2/mark': 'sunk',
};

/** A campaign whose battle is on the tabletop. */
class Table {
  readonly sitting: Sitting;
  readonly at: { id: string; battleId: string };

  constructor(sitting: Sitting) {
    this.sitting = sitting;
    this.at = { id: sitting.id, battleId: sitting.desk.view.battles[0]!.id };
  }

  get page() {
    return this.sitting.page;
  }

  get notes() {
    return this.sitting.desk.log.flatMap((passage) =>
      passage.kind === 'note' ? [passage.note] : [],
    );
  }

  async lay() {
    await this.sitting.move('command', {
      command: { kind: 'tabletop', battleId: this.at.battleId },
    });
    return this;
  }

  fillIn(changes: Entries) {
    return this.page.call('fillIn', { ...this.at, changes });
  }

  async enter() {
    this.sitting.desk = await this.page.call('enterResult', { ...this.sitting.base, ...this.at });
  }

  async addField(kind: OwnField['kind'], usual = '') {
    const field = { id: randomUUID(), name: `My ${kind}`, kind, usual };
    await this.page.call('saveOwnField', { ...this.at, field });
    return field;
  }

  async shown(holderId: string) {
    return (await this.page.call('ownFields', this.at)).values[holderId]?.map(({ shown }) => shown);
  }

  async sit(text: string, playedOn = '2026-03-01') {
    const noteId = randomUUID();
    this.sitting.desk = await this.page.call('saveSitting', { ...this.at, noteId, playedOn, text });
    return noteId;
  }

  async photograph(noteId: string) {
    const photographId = randomUUID();
    const base64 = JPEG.toString('base64');
    this.sitting.desk = await this.page.call('addPhotograph', {
      ...this.at,
      noteId,
      photographId,
      base64,
    });
    return photographId;
  }

  fetchPhotograph(photographId: string) {
    return this.page.handler.fetch(
      new Request(`${ORIGIN}/photographs/${this.at.id}/${photographId}`),
    );
  }

  async sittings() {
    return (await this.page.call('sittings', this.at)).sittings;
  }
}

async function inContact(state: Campaign = brinkOfBattle()): Promise<Table> {
  const sitting = await arranged(state);
  while (sitting.desk.view.battles.length === 0) await sitting.playOn('fight');
  return new Table(sitting);
}

async function tabled(state?: Campaign): Promise<Table> {
  return (await inContact(state)).lay();
}

describe('HND-4: the briefing', () => {
  async function disclosed(state: Campaign) {
    const table = await tabled(state);
    await table.addField('text', 'any');
    const { values } = await table.page.call('ownFields', table.at);
    const briefing = await table.page.call('briefing', table.at);
    const form = (await table.fillIn({}))?.form;
    return { briefing, form, holders: Object.keys(values) };
  }

  test('shows the engaged enemy’s true ships, damage, aim and breaking point', async () => {
    const state = brinkOfBattle();
    state.forces[1]!.ships[1]!.condition.hullDamage = 0.25;
    state.forces[1]!.operation!.breakOffLossPct = 35;
    const [, enemy] = (await disclosed(state)).briefing.sides;
    expect(enemy).toMatchObject({
      own: false,
      aim: expect.stringMatching(/fight|escape/),
      breaksAtPct: 35,
      pieces: [
        { number: 3, shipClass: { id: 'monmouth' } },
        { number: 4, rated: { name: 'entente-ship-2' }, condition: { hullDamage: 0.25 } },
      ],
    });
  });

  test('is the same, byte for byte, whatever else is hidden', async () => {
    const other = { ...brinkOfBattle(), seed: 'another seed' };
    const enemy = other.forces[1]!;
    Object.assign(enemy, { name: 'Secret Squadron', home: 'tyne' });
    Object.assign(enemy.operation!, { name: 'Secret', commander: 'Secret', orders: 'Secret' });
    for (const ship of enemy.ships) ship.coalT -= 100;
    place(other, 'entente', {
      id: 'support',
      position: off(0, -60),
      order: sailingTo(off(0, -90)),
    });
    expect(JSON.stringify(await disclosed(other))).toBe(
      JSON.stringify(await disclosed(brinkOfBattle())),
    );
  });

  test('has his own mines and those that he knows of, and no sign of any others', async () => {
    const mined = (mines: object | null) => {
      const battle = roomBattleSchema.parse({ ...readyMade('cruiser-action'), mines });
      return disclosed(beginRoom(battle, 0, 'mines').state);
    };
    expect((await mined({ side: 0, known: false })).briefing.ground?.minefields).toHaveLength(1);
    expect((await mined({ side: 1, known: true })).briefing.ground?.minefields).toHaveLength(1);
    expect(await mined({ side: 1, known: false })).toEqual(await mined(null));
  });

  test('numbers the ships alike, whichever role the player takes', async () => {
    const table = await tabled(brinkOfBattle());
    const numbers = async () => {
      const { sides } = await table.page.call('briefing', table.at);
      return Object.fromEntries(
        sides.flatMap(({ pieces }) => pieces.map(({ id, number }) => [id, number])),
      );
    };
    const before = await numbers();
    await table.sitting.move('command', { command: { kind: 'role', role: 'entente' } });
    expect(await numbers()).toEqual(before);
  });

  test('is refused until the battle is on the tabletop', async () => {
    const { page, at } = await inContact();
    expect(await page.refusal('briefing', at)).toBe('That battle is not on the tabletop.');
    expect(await page.call('resultForm', at)).toBeNull();
    expect(Object.keys((await page.call('ownFields', at)).values).join()).not.toContain('entente');
  });

  test('has a battle begun on screen as it stands, and its replay is kept', async () => {
    const table = await inContact();
    const { sitting, page, at } = table;
    await sitting.fight('watch');
    for (let turn = 0; turn < 4; turn++) {
      await sitting.move('command', { command: { kind: 'battle turn', battleId: at.battleId } });
    }
    const { turns, ships } = (await page.call('battle', at)).replay!;
    await table.lay();
    const { foughtMin, sides } = await page.call('briefing', at);
    const fixes = sides.flatMap(({ pieces }) => pieces.map(({ rated, fix }) => [rated.name, fix]));
    const last = turns.at(-1)!.moves.map((move) => [ships[move.ship]!.name, move.fixes.at(-1)]);
    expect([foughtMin, Object.fromEntries(fixes)]).toEqual([12, Object.fromEntries(last)]);
    await table.fillIn(MARKS);
    await table.enter();
    const { replay, report } = await page.call('battle', at);
    expect([replay?.turns, report?.account.durationMin]).toEqual([turns, 72]);
  });
});

describe('HND-4: the player’s papers', () => {
  test('no undo or restart loses the scale, the form, a field, a sitting or a photograph', async () => {
    const table = await tabled();
    const { page, at, sitting } = table;
    const typed = { scale: '1 cm = 250 m', table: 'the floor' };
    const entries = { 'ship/germany-ship-1/mark': 'heavy', 'ship/germany-ship-1/hull': 'lots' };
    await page.call('saveGroundScale', { ...at, ...typed });
    await table.fillIn(entries);
    const fieldId = (await table.addField('number')).id;
    await page.call('saveOwnValues', {
      ...at,
      values: [{ fieldId, holderId: 'entente-ship-1', typed: '2½' }],
    });
    const photographId = await table.photograph(await table.sit('Turn six.'));

    while (sitting.desk.canUndo) await sitting.move('undo');
    await sitting.restart();
    expect(table.notes).toMatchObject([{ text: 'Turn six.', undone: true }]);
    while (sitting.desk.view.battles.length === 0) await sitting.playOn('fight');
    await table.lay();

    expect((await page.call('groundScale', at)).typed).toEqual(typed);
    expect((await page.call('resultForm', at))?.entries).toEqual(entries);
    expect(await table.shown('entente-ship-1')).toEqual(['2½']);
    expect(await table.sittings()).toMatchObject([{ photographs: [{ id: photographId }] }]);
  });

  test('a result is one step, with its own fields, and after undo the form is still filled', async () => {
    const table = await tabled();
    const { page, at, sitting } = table;
    const track = await table.addField('track', '12');
    const entries = { ...MARKS, [`own/germany-ship-1/${track.id}`]: '5' };
    await table.fillIn(entries);
    await table.enter();
    expect(sitting.desk.view.battles).toEqual([]);
    expect(await table.shown('germany-ship-1')).toEqual(['5 of 12']);

    await sitting.move('undo');
    expect(sitting.desk.view.battles).toMatchObject([{ conduct: 'tabletop' }]);
    expect((await page.call('resultForm', at))?.entries).toEqual(entries);
    expect(await table.shown('germany-ship-1')).toEqual(['0 of 12']);
    await sitting.move('redo');
    expect(await table.shown('germany-ship-1')).toEqual(['5 of 12']);
  });

  test('an enemy ship brings her values to her next battle', async () => {
    const table = await tabled();
    const { sitting } = table;
    const text = await table.addField('text');
    const together = {
      'side/germany/run': '0',
      'side/entente/run': '0',
      'side/entente/withdrew': 'no',
    };
    await table.fillIn({
      ...MARKS,
      ...together,
      'ship/germany-ship-1/mark': 'none',
      [`own/entente-ship-1/${text.id}`]: '<b>Aft</b> turret',
    });
    await table.enter();
    expect(await table.shown('entente-ship-1')).toBeUndefined();
    for (let moves = 0; moves < 20 && sitting.desk.view.battles.length === 0; moves++) {
      await sitting.playOn('fight');
    }
    const next = await new Table(sitting).lay();
    expect(next.at.battleId).not.toBe(table.at.battleId);
    expect(await next.shown('entente-ship-1')).toEqual(['<b>Aft</b> turret']);
  });

  test('an impossible entry refuses the result, and changes nothing', async () => {
    const table = await tabled();
    const { page, at, sitting } = table;
    const box = `own/germany-ship-2/${(await table.addField('number')).id}`;
    const refusal = () => page.refusal('enterResult', { ...sitting.base, ...at });
    await table.fillIn({ ...MARKS, [box]: 'many', 'ship/germany-ship-1/guns/0': '5' });
    expect(await refusal()).toMatch(/^germany-ship-2, “My number”: Enter a number/);
    await table.fillIn({ [box]: '3' });
    expect(await refusal()).toBe('germany-ship-1, “8.3-inch guns lost”: She has only 4.');
    expect(await table.shown('germany-ship-2')).toEqual(['']);
  });

  test('a deleted field can be put back with its values, and a card takes twelve', async () => {
    const table = await tabled();
    const { page, at } = table;
    const field = await table.addField('number');
    const values = [{ fieldId: field.id, holderId: 'germany-ship-1', typed: '7' }];
    await page.call('saveOwnValues', { ...at, values });
    await page.call('deleteOwnField', { ...at, fieldId: field.id });
    expect(await table.shown('germany-ship-1')).toEqual([]);
    expect(await page.refusal('saveOwnValues', { ...at, values })).toMatch('has been deleted');
    await page.call('saveOwnField', { ...at, field });
    expect(await table.shown('germany-ship-1')).toEqual(['7']);
    for (let more = 0; more < 11; more++) await table.addField('text');
    await expect(table.addField('text')).rejects.toThrow('room for 12 fields');
    expect(await table.shown('germany-ship-1')).toHaveLength(12);
  });

  test('a new battle in the library takes up the last scale, and is offered the last fields', async () => {
    const table = await tabled();
    const { page, at } = table;
    const typed = { scale: '1:3000', table: '8 x 5 ft' };
    await page.call('saveGroundScale', { ...at, ...typed });
    const field = await table.addField('track', '9');
    const next = await page.call('beginBattle', {
      battle: readyMade('cruiser-action'),
      side: 0,
      seed: '',
    });
    expect(await page.call('groundScale', next)).toMatchObject({ typed, borrowed: true });
    expect(await page.call('earlierFields', next)).toEqual({ name: 'war', found: [field] });
  });
});

describe('HND-4: sittings', () => {
  test('each is a note at the battle’s date, however far the clock has run', async () => {
    const table = await tabled();
    const { sitting, at } = table;
    const { began } = sitting.desk.view.battles[0]!;
    await table.sit('Second evening.', '2026-03-08');
    await sitting.move('command', { command: { kind: 'lock ships', ...at, locked: true } });
    await sitting.advance();
    await table.sit('', '2026-03-01');
    expect(sitting.desk.view.now).toBeGreaterThan(began);
    expect(table.notes).toMatchObject([
      { at: began, text: 'Second evening.', sitting: { playedOn: '2026-03-08' } },
      { at: began, text: 'A sitting at the table.', undone: false },
    ]);
    expect((await table.sittings()).map(({ text }) => text)).toEqual(['', 'Second evening.']);
    expect(await sitting.exported()).toContain('Second evening.');
  });

  test('a photograph is served as a picture and nothing else', async () => {
    const table = await tabled();
    const response = await table.fetchPhotograph(await table.photograph(await table.sit('')));
    expect(Buffer.from(await response.arrayBuffer())).toEqual(JPEG);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/jpeg',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining("default-src 'self'"),
    });
    expect((await table.fetchPhotograph(randomUUID())).status).toBe(404);
  });

  test('what is not a photograph, a date or a battle is refused', async () => {
    const table = await tabled();
    const { page, at } = table;
    const given = { ...at, noteId: await table.sit('Kept.'), photographId: randomUUID() };
    const adding = (base64: string) => page.refusal('addPhotograph', { ...given, base64 });
    expect(await adding(btoa('<svg/>'))).toBe('That photograph is not a JPEG.');
    expect(await adding('A'.repeat(40_000_000))).toBe('A photograph must be smaller than 30 MB.');
    const sitting = { ...given, playedOn: '2026-02-30', text: '' };
    expect(await page.refusal('saveSitting', sitting)).toBe('A sitting needs a date.');
    const astray = { ...sitting, noteId: randomUUID(), battleId: 'none', playedOn: '2026-02-03' };
    expect(await page.refusal('saveSitting', astray)).toMatch('There is no such battle');
    expect((await table.sittings()).map(({ text, photographs }) => [text, photographs])).toEqual([
      ['Kept.', undefined],
    ]);
  });

  test('the last deletion can be put back whole, and the next clears it from the file', async () => {
    const table = await tabled();
    const { page, at } = table;
    const noteId = await table.sit('Evening.');
    const [first, second] = [await table.photograph(noteId), await table.photograph(noteId)];
    await page.call('deletePhotograph', { ...at, photographId: first });
    expect(await table.sittings()).toMatchObject([{ photographs: [{ id: second }] }]);
    await page.call('captionPhotograph', { ...at, photographId: first, caption: 'The line' });
    const [whole] = await table.sittings();
    expect(whole?.photographs?.map(({ caption }) => caption)).toEqual(['The line', '']);

    await page.call('deleteNote', { ...at, noteId });
    expect(await table.sittings()).toEqual([]);
    await page.call('saveNote', { ...at, noteId, text: 'Evening.', dated: whole });
    expect(await table.sittings()).toEqual([whole]);

    await page.call('deleteNote', { ...at, noteId });
    await page.call('deleteNote', { ...at, noteId: await table.sit('Another.') });
    expect((await table.fetchPhotograph(first)).status).toBe(404);
  });

  test('any note can take a photograph', async () => {
    const table = await tabled();
    const noteId = randomUUID();
    await table.page.call('saveNote', { ...table.at, noteId, text: 'My new cruisers.' });
    const id = await table.photograph(noteId);
    expect(table.notes).toMatchObject([{ photographs: [{ id, caption: '' }] }]);
  });
});

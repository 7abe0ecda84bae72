import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Page } from './page.ts';

const noun = 'fleet';
const FLEET = {
  title: 'Home',
  ships: [{ name: 'Kent', squadron: null, classId: 'monmouth' }],
  classes: [],
};
const titles = async (page) =>
  (await page.call('listDocuments', { noun })).documents.map(({ title }) => title);

/** A library with the files that Dogger first wrote of each kind. */
function stocked() {
  const page = new Page();
  mkdirSync(join(page.libraryDir, 'Fleets'));
  for (const file of ['fleet-1.dogger-fleet', 'models-1.dogger-models']) {
    copyFileSync(
      join(import.meta.dirname, '../saves', file),
      join(page.libraryDir, 'Fleets', file),
    );
  }
  return page;
}

describe('a document', () => {
  it('is copied, given away, taken in, discarded and put back', async () => {
    const page = new Page();
    const { name } = await page.call('addDocument', { noun, contents: FLEET });
    await page.call('copyDocument', { noun, name });
    const { fileName, text } = await page.call('giveDocument', { noun, name });
    const taken = await page.call('takeDocument', { noun, name: fileName, base64: btoa(text) });
    expect((await page.call('readDocument', { noun, ...taken })).contents).toEqual(FLEET);
    const discarded = await page.call('discardDocument', { noun, name });
    expect(await titles(page)).toEqual(['Home', 'Home (copy)']);
    await page.call('restoreDocument', { noun, ...discarded });
    expect(await titles(page)).toEqual(['Home', 'Home', 'Home (copy)']);
  });

  it('is not saved over another window’s work, nor with what could not be read back', async () => {
    const page = new Page();
    const { name } = await page.call('addDocument', { noun, contents: FLEET });
    const { revision } = await page.call('readDocument', { noun, name });
    const save = (change) => ({ noun, name, revision, contents: { ...FLEET, ...change } });
    const stray = [{ name: 'Kent', squadron: null, classId: 'zeppelin' }];
    expect(await page.refusal('saveDocument', save({ ships: stray }))).toContain(
      '“Kent” is of a class',
    );
    const saved = await page.call('saveDocument', save({ title: 'Channel' }));
    expect(await page.call('saveDocument', save({ title: 'Channel' }))).toEqual(saved);
    expect(await page.refusal('saveDocument', save({ title: 'China' }))).toContain(
      'another window',
    );
    expect(await titles(page)).toEqual(['Channel']);
  });

  it('that is damaged is listed with the reason, and hinders no other', async () => {
    const page = stocked();
    writeFileSync(join(page.libraryDir, 'Fleets', 'Torn.dogger-fleet'), '{"dogger":');
    expect((await page.call('listDocuments', { noun })).documents[1].problem).toContain(
      'cut short',
    );
    expect(await page.call('ownFleets', {})).toMatchObject([
      {
        title: 'Kamimura’s cruisers',
        ships: [{ name: 'Asama', shipClass: { overruled: { steam: { vitals: 9 } } } }, {}, {}],
      },
    ]);
  });
});

describe('his models', () => {
  const draw = { classes: [], fromModels: true, seed: 'a' };

  it('give an opponent from those that his own side does not need', async () => {
    const page = stocked();
    const { ships } = await page.call('drawOpponent', { ...draw, classIds: ['drake', 'cressy'] });
    expect(ships).toMatchObject([
      { own: true, shipClass: { name: 'Asama' }, shipNames: ['Asama', 'Tokiwa'] },
      { shipClass: { name: 'Asama' } },
    ]);
  });

  it('are named in the tabletop’s briefing, with what he lacks', async () => {
    const page = stocked();
    const side = (name, ...classIds) => ({
      name,
      squadrons: [{ name, ships: classIds.map((classId) => ({ name: classId, classId })) }],
    });
    const battle = {
      title: 'Short',
      when: 'day',
      weather: { wind: { fromDeg: 0, force: 2 } },
      rangeYd: 8000,
      sides: [side('Blue', 'drake', 'cressy'), side('Red', 'roon')],
    };
    const { id } = await page.call('beginBattle', { battle, side: 0, seed: 'a' });
    const { revision, view } = await page.call('open', { id });
    const battleId = view.battles[0].id;
    await page.call('command', { id, revision, command: { kind: 'tabletop', battleId } });
    const { models } = await page.call('briefing', { id, battleId });
    expect(Object.values(models.byShip)).toEqual([
      { className: 'Cressy', number: 1, standIn: true },
      { className: 'Cressy', number: 2, standIn: false },
      null,
    ]);
    expect(models.lacking).toEqual([{ className: 'Roon', count: 1 }]);
  });

  it('make up a new campaign’s enemy, and he is told of the whole navy and not of its forces', async () => {
    const form = {
      scenarioId: 'breakout-1905',
      side: 'germany',
      name: '',
      seed: 'a',
      fromModels: true,
    };
    expect(await new Page().refusal('create', form)).toContain('marked no models');
    const page = stocked();
    const told = (await page.call('recasts', { countries: ['britain'] })).map(({ from }) => from);
    expect(told).toContain('Royal Sovereign');
    expect(told).not.toContain('Drake');
    const { id } = await page.call('create', { ...form, side: 'umpire' });
    const { view } = await page.call('open', { id });
    const afloat = new Set(
      view.forces.flatMap(({ ships }) => ships.map(({ className }) => className)),
    );
    expect(['Asama', 'Cressy', 'Drake', 'River', 'German collier']).toEqual(
      expect.arrayContaining([...afloat]),
    );
  });
});

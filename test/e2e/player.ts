import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startHost, type Host } from './host.ts';

/** Someone at the app, with a library of his own. */
export class Player {
  readonly page: Page;
  readonly library = mkdtempSync(join(tmpdir(), 'dogger-'));
  #host: Host | null = null;

  constructor(page: Page) {
    this.page = page;
  }

  get clock() {
    return this.page.getByTestId('clock');
  }

  get log() {
    return this.page.getByTestId('log');
  }

  get decision() {
    return this.page.getByRole('group', { name: 'Your decision' });
  }

  get contact() {
    return this.page.getByRole('group', { name: 'Contact' });
  }

  get verdict() {
    return this.page.getByRole('group', { name: 'The verdict' });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  /** Starts the server, or stops it and starts another, and goes to the start screen. */
  async launch(env: NodeJS.ProcessEnv = {}) {
    await this.quit();
    this.#host = await startHost(this.library, { DOGGER_BACKUPS: 'off', ...env });
    await this.page.goto(this.#host.url);
    await expect(this.button('Begin the campaign')).toBeVisible();
  }

  async quit() {
    await this.#host?.stop();
    this.#host = null;
  }

  async begin(side: string, seed: string, name = '') {
    await this.page.getByRole('radio', { name: side, exact: true }).check();
    await this.page.getByLabel('Name').fill(name);
    await this.page.getByLabel('Seed').fill(seed);
    await this.button('Begin the campaign').click();
    await expect(this.clock).toBeVisible();
  }

  async comeBack(name: string) {
    await this.launch();
    await this.page.getByRole('link', { name }).click();
    await expect(this.clock).toBeVisible();
  }

  /** Does something that moves the campaign, and waits until the screen shows the result. */
  async move(act: () => Promise<unknown>) {
    const answered = this.page.waitForResponse(
      /\/api\/(command|run|answer|throwDice|overrule|fightOn|undo|redo)$/,
    );
    await act();
    expect((await answered).status()).toBe(200);
    await expect(this.page.locator('main[aria-busy=true]')).toHaveCount(0);
  }

  async press(key: string) {
    await this.move(() => this.page.keyboard.press(key));
  }

  /** Takes a battle's result, or a decision's first choice, and otherwise runs the clock. */
  async goOn() {
    if (await this.contact.first().isVisible()) {
      await this.page.keyboard.press('3');
      await expect(this.page.getByRole('region', { name: 'Report of the battle' })).toBeVisible();
      await this.page.keyboard.press('Space');
      await expect(this.clock).toBeVisible();
    } else {
      await this.press((await this.decision.isVisible()) ? '1' : 'Space');
    }
  }

  async download(act: () => Promise<unknown>) {
    const coming = this.page.waitForEvent('download');
    await act();
    const file = await coming;
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
  }

  /** The page has no frames, so axe needs no second page in which to gather its results. */
  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(grave.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

/** Every test also fails on an uncaught error, or a breach of the security policy. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) faults.push(line.text());
    });
    const player = new Player(page);
    await player.launch();
    await use(player);
    await player.quit();
    rmSync(player.library, { recursive: true, force: true });
    expect(faults).toEqual([]);
  },
});

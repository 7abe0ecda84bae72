import { expect, type Page } from '@playwright/test';

/** From the start screen, as a newcomer would. Gives what the clock then says. */
export async function playFirstTurn(page: Page, name: string): Promise<string> {
  const clock = page.getByTestId('clock');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Seed').fill('trial');
  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await expect(clock).toBeVisible();
  const before = await clock.innerText();
  await page.keyboard.press('n');
  await expect(clock).not.toHaveText(before, { useInnerText: true });
  await expect(page.locator('main[aria-busy=true]')).toHaveCount(0);
  return clock.innerText();
}

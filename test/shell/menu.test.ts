import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { backupsAddressOf, REPORT_ADDRESS, START_ADDRESS } from '../../renderer/address.ts';
import { ROOT } from '../../scripts/setup/run.js';
import { scratchFolder } from '../tooling/scratch.ts';
import { launch } from './launch.ts';

describe.each(['linux', 'win32', 'darwin'])('on %s', (platform) => {
  test('only macOS has an application menu, and each has one About and one Quit', async () => {
    const { menus, items } = await launch({ platform });
    expect(menus[0]!.role === 'appMenu').toBe(platform === 'darwin');
    expect(items.filter(({ label }) => label === 'About Dogger')).toHaveLength(1);
    expect(items.filter(({ role }) => role === 'quit')).toHaveLength(1);
  });

  test('no key of the page’s is taken', async () => {
    const { items } = await launch({ platform });
    expect(items.filter(({ role }) => role === 'undo' || role === 'redo')).toEqual([]);
    const taken = items.flatMap(({ accelerator, registerAccelerator }) =>
      accelerator && registerAccelerator !== false ? [accelerator] : [],
    );
    expect(taken.filter((keys) => !/^(F\d+|CmdOrCtrl\+[^ZY])$/.test(keys))).toEqual([]);
  });
});

test.each([
  [true, true],
  [false, false],
])('run from source: %s; developer tools: %s', async (defaultApp, offered) => {
  const { items } = await launch({ defaultApp });
  expect(items.some(({ role }) => role === 'toggleDevTools')).toBe(offered);
});

test.each([
  ['New Campaign', START_ADDRESS],
  ['Backups', backupsAddressOf()],
  ['Save a Report…', REPORT_ADDRESS],
])('%s goes to %s', async (label, address) => {
  const { window, choose } = await launch();
  await choose(label);
  expect(window.loadURL).toHaveBeenLastCalledWith(`app://dogger/${address}`);
});

test.each([
  ['Undo', 'undo'],
  ['Redo', 'redo'],
  ['Keys', 'keys'],
  ['About Dogger', 'about'],
])('%s is asked of the page', async (label, request) => {
  const { window, choose } = await launch();
  await choose(label);
  const heard = vi.fn();
  new Function('dispatchEvent', window.webContents.executeJavaScript.mock.lastCall![0])(heard);
  expect(heard.mock.lastCall![0]).toMatchObject({ type: 'menu', detail: request });
});

test.each([[['/war.dogger']], [[]]])('Open… with %j chosen', async (filePaths) => {
  const { window, dialog, handler, choose } = await launch();
  dialog.showOpenDialog.mockResolvedValue({ filePaths });
  await choose('Open…');
  expect(handler.admit.mock.calls.flat()).toEqual(filePaths);
  expect(window.loadURL).toHaveBeenCalledTimes(1 + filePaths.length);
});

test('the library is made if need be and shown, or the player is told where it is', async () => {
  const library = join(scratchFolder(), 'Dogger');
  const { shell, dialog, choose } = await launch({ library });
  shell.openPath.mockResolvedValue('No file manager');
  await choose('Show the Dogger Folder');
  await vi.waitFor(() => expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain(library));
  expect(shell.openPath).toHaveBeenCalledWith(library);
  expect(existsSync(library)).toBe(true);
});

test('the manual has one window, which shows built pages and nothing else', async () => {
  const { window, windows, choose } = await launch();
  await choose('Manual');
  await choose('Licences');
  const follow = window.webContents.setWindowOpenHandler.mock.lastCall![0];
  expect(follow({ url: 'app://dogger/manual/index.html' })).toEqual({ action: 'deny' });
  const [, manual, ...others] = windows;
  expect(others).toEqual([]);
  const pages = manual!.loadURL.mock.calls.flat().map((url) => new URL(url).pathname);
  expect(pages.map((page) => existsSync(join(ROOT, 'dist/page', page)))).toEqual([
    true,
    true,
    true,
  ]);

  const isStopped = (url: string) => {
    const event = Object.assign(new Event('will-navigate', { cancelable: true }), { url });
    manual!.webContents.emit(event.type, event);
    return event.defaultPrevented;
  };
  const visits = ['app://dogger/manual/index.html', 'app://dogger/', 'https://other.example/'];
  expect(visits.map(isStopped)).toEqual([false, true, true]);

  await choose('Undo', manual);
  expect(window.webContents.executeJavaScript).not.toHaveBeenCalled();
  manual!.isDestroyed.mockReturnValue(true);
  await choose('Manual');
  expect(windows).toHaveLength(3);
});

test.each([
  [{ isEditable: true, selectionText: '' }, ['cut', 'copy', 'paste', 'selectAll']],
  [{ isEditable: false, selectionText: 'Dogger Bank' }, ['copy']],
  [{ isEditable: false, selectionText: '' }, undefined],
])('a right click on %j offers %j', async (place, roles) => {
  const { window, Menu } = await launch();
  Menu.buildFromTemplate.mockClear();
  window.webContents.emit('context-menu', {}, place);
  expect(Menu.buildFromTemplate.mock.lastCall?.[0].map(({ role }) => role)).toEqual(roles);
});

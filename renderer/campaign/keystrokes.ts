import { on } from 'svelte/events';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';
const PRESSABLE = 'a, button, summary, input, [role=button]';
const MENU_KEYS = ['escape', 'enter', ' '];

export interface Keystroke {
  /** In lower case. */
  key: string;
  shifted: boolean;
  /** With Ctrl, or ⌘ on a Mac. */
  commanded: boolean;
}

/** What a key does on a screen, if anything. */
export type Keymap = (stroke: Keystroke) => (() => unknown) | undefined;

/** A control takes a key of its own by declaring `aria-keyshortcuts`. */
export function controlFor(key: string): HTMLElement | undefined {
  const controls = document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]');
  return [...controls].find(
    (control) => control.ariaKeyShortcuts?.toLowerCase() === key && !control.closest('[inert]'),
  );
}

export function declaredAction(key: string): (() => void) | undefined {
  const control = controlFor(key);
  return control && (() => (control.matches(TYPING) ? control.focus() : control.click()));
}

/**
 * Gives a screen the keys that are not meant for a field or a dialog. A card that is `first` has them
 * before its screen. It returns the way to stop.
 */
export function listenForKeys(keymap: Keymap, { first = false } = {}): () => void {
  /** The focus was put where it is by Tab, so Space and Enter belong to the control there. */
  let tabbing = false;

  function press(event: KeyboardEvent): void {
    const { target } = event;
    const key = event.key.toLowerCase();
    if (key === 'tab') tabbing = true;
    if (
      event.defaultPrevented ||
      !(target instanceof HTMLElement || target instanceof SVGElement)
    ) {
      return;
    }
    if (target.matches(TYPING) || document.querySelector('dialog[open]')) return;
    const menu = document.querySelector<HTMLElement>(':popover-open');
    if (menu && MENU_KEYS.includes(key)) return;
    const pressing = (key === ' ' || key === 'enter') && target.matches(PRESSABLE);
    if (pressing && tabbing) return;

    // Some layouts need AltGr, which Windows reports as Ctrl and Alt, for a bracket.
    const commanded = event.metaKey || (event.ctrlKey && !event.altKey);
    const act = keymap({ key, commanded, shifted: event.shiftKey });
    if (!act || (event.altKey && !'[]'.includes(key))) return;
    event.preventDefault();
    if (pressing) target.blur();
    act();
    menu?.togglePopover(false);
  }

  const stops = [
    on(window, 'keydown', press, { capture: first }),
    on(window, 'pointerdown', () => (tabbing = false)),
  ];
  return () => stops.forEach((stop) => stop());
}

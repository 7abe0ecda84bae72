import type { Component } from 'svelte';
import DiceSettings from '../dice/DiceSettings.svelte';
import OwnTables from './own/OwnTables.svelte';
import HouseRulesPage from './house/HouseRulesPage.svelte';
import OptionsPage from './OptionsPage.svelte';

/** A page of the Tables screen that is not a rule. It stands under its title, and takes no props. */
export interface Section {
  /** Names it in the address. */
  id: string;
  title: string;
  Page: Component;
  /** Whether a file that holds a single battle has it too. */
  inRoom: boolean;
}

export const SECTIONS: Section[] = [
  { id: 'house-rules', title: 'House rules', Page: HouseRulesPage, inRoom: true },
  { id: 'options', title: 'Options', Page: OptionsPage, inRoom: true },
  { id: 'dice', title: 'Who rolls the dice', Page: DiceSettings, inRoom: true },
  { id: 'own', title: 'Your tables', Page: OwnTables, inRoom: false },
];

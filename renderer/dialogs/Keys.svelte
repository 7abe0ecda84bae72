<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    onclose: () => void;
    battle?: boolean;
    /** The keys that only this battle's rules have. */
    own?: [keys: string, does: string][];
  }

  const { onclose, battle = false, own = [] }: Props = $props();

  const KEYS = [
    ['Space', 'Run until something happens'],
    ['N', 'Play the next watch'],
    ['1 to 5', 'Make a decision, or take a choice on a card. Under Operations, turn the page'],
    ['A', 'Tick “Always do this”'],
    ['1 to 0, Q to P', 'Asked for dice: the faces 1 to 10, and 11 to 20. Backspace takes one back'],
    ['Space, A', 'Asked for dice: Dogger rolls the rest of the card, or of the watch'],
    ['Ctrl+Z, Ctrl+Y', 'Undo and redo (⌘Z and ⇧⌘Z on a Mac)'],
    ['[ and ]', 'Choose the previous or the next force'],
    ['R', 'Plot a route by typing squares and ports'],
    ['P', 'New orders for the chosen force'],
    ['Enter, Esc', 'Give the order for a plotted route, or drop it'],
    ['Backspace', 'Take back the route’s last waypoint'],
    ['Shift+click', 'Add a waypoint to the end of the present route'],
    ['W', 'Write in the diary'],
    ['B', 'Go to an open battle, or to the report of the latest'],
    ['C, F, O, S, V, D, T', 'Chart, Fleet, Operations, Signals, War, Diary, Tables'],
    ['E, G, J, X', 'Under Fleet: rename, hoist the flag, join another force, split off'],
    ['/', 'Under Signals, Diary or Tables: search'],
    ['J, K, Enter, P', 'Under Diary: the next entry, the one before, its menu, and Share'],
    ['Z, Ctrl+Z', 'Under Diary: put back what was last deleted or hidden'],
    ['H, L', 'Where things stand, and the lines of play'],
    ['G', 'Go to the chart of a past turn or date. There, ← and → step, or type a turn'],
    ['K', 'The backups, from any screen but the Diary'],
    ['M', 'Change your role, or finish for today'],
    ['Q', 'As umpire: rule on a ship, a force or the weather'],
    ['U', 'As umpire: turn to the other side’s screens'],
    ['Arrows, +, −, 0', 'On the chart: pan, zoom and fit. On a waypoint: move it'],
    ['?', 'This list'],
  ];
  const BATTLE_KEYS = [
    ['Space', 'Do what is in brass: play on, pause, or read the report'],
    ['N', 'Play one turn'],
    ['1 to 4', 'Command, watch, take the result, or go to the tabletop'],
    ['[ and ]', 'Choose the previous or the next division'],
    ['A, D', 'Alter course 15° to port or to starboard. With Shift, 1°'],
    ['W, S', 'Faster, slower'],
    ['T', 'Take the next target. With Shift, the one before'],
    ['L', 'Leave the division to its captain, or take it back'],
    ['M', 'More orders'],
    ['X', 'Who rolls the dice'],
    ['1 to 0, Q to P', 'Asked for dice: the faces 1 to 10, and 11 to 20. Backspace takes one back'],
    ['Space, A, B', 'Asked for dice: Dogger rolls the rest of the card, the turn or the battle'],
    ['Ctrl+Z, Ctrl+Y', 'Undo and redo (⌘Z and ⇧⌘Z on a Mac)'],
    ['←, →', 'Look one turn back or on. Page Up and Page Down go ten'],
    ['Home, End', 'Look at the contact, or the latest turn'],
    ['Shift+arrows, +, −, 0', 'Pan, zoom, and follow the action again'],
    ['K', 'The key to the plan'],
    ['R', 'After the battle: the report or the replay'],
    ['B, C, F, I, R', 'On the tabletop: briefing, cards, your own fields, sittings, result'],
    ['Esc', 'Close the battle. It will keep'],
  ];
</script>

<Dialog title={battle ? 'Keys in battle' : 'Keys'} {onclose}>
  <table class="ruled">
    <tbody>
      {#each battle ? [...own, ...BATTLE_KEYS] : KEYS as [keys, does] (keys)}
        <tr><th scope="row"><kbd class="die">{keys}</kbd></th><td>{does}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<!-- @component Rolls, to check against the tables. With `addressOf`, each can be overruled. -->
<script lang="ts">
  import type { RollAddress, ShownRoll } from '../../electron/api/types.ts';
  import { clock } from '../words.ts';
  import RollLine from './RollLine.svelte';

  interface Props {
    rolls: ShownRoll[];
    addressOf?: (place: number) => RollAddress;
  }

  const { rolls, addressOf }: Props = $props();

  function headingOf(roll: ShownRoll | undefined): string | null {
    return roll?.about ? `${clock(roll.at)} ${roll.about}` : null;
  }
</script>

<ul aria-label="Dice">
  {#each rolls as roll, index (index)}
    {#if headingOf(roll) && headingOf(roll) !== headingOf(rolls[index - 1])}
      <li>{headingOf(roll)}</li>
    {/if}
    <RollLine {roll} address={addressOf && (() => addressOf(index))} />
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: 5px;
    padding: 7px 8px;
    border-radius: 6px;
    background: var(--well);
    font-size: 11.5px;
    line-height: 1.3;
  }

  li {
    font-weight: 600;
  }
</style>

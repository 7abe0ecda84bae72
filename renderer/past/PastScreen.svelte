<!-- @component The chart at any past turn, found by its number or its date. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RichText from '../diary/RichText.svelte';
  import { daysOf } from '../log/arrangement.ts';
  import ProseText from '../log/ProseText.svelte';
  import Speaker from '../log/Speaker.svelte';
  import { clock } from '../words.ts';
  import Bygone from './Bygone.svelte';
  import { LookingBack } from './looking-back.svelte.ts';
  import TurnPicker from './TurnPicker.svelte';

  const sitting = getSitting();
  const looking = new LookingBack(sitting);

  // An undo may take back the turn that is shown.
  $effect(() => {
    const { view } = sitting.desk;
    untrack(() => void looking.goTo({ turn: looking.shown?.turn ?? view.turn - 1 }));
  });
</script>

{#if looking.shown}
  {const { turn, desk } = $derived(looking.shown)}
  {const told = $derived(desk.log.filter((line) => line.kind !== 'note' && !line.hidden))}
  <Bygone {desk} back="Back to the present" onclose={() => (location.hash = addressOf(sitting.id))}>
    {#snippet controls()}<TurnPicker
        {looking}
        {turn}
        now={desk.view.now}
        view={sitting.desk.view}
      />{/snippet}
    <h3 class="eyebrow">The log to turn {turn}</h3>
    {#each daysOf(told) as { heading, passages } (heading)}
      <h4 class="aside">{heading}</h4>
      {#each passages as { key, passage } (key)}
        {#if passage.kind !== 'note'}
          <div class="passage">
            <span class="aside">{passage.kind === 'quiet' ? '' : clock(passage.at)}</span>
            <div class={['prose', passage.kind]}>
              {#if desk.view.role.umpire}<Speaker side={passage.side} />{/if}
              {#if passage.rewritten}
                <RichText text={passage.rewritten.text} />
              {:else}
                <ProseText prose={passage.prose} upright={passage.kind === 'quiet'} />
              {/if}
            </div>
          </div>
        {/if}
      {/each}
    {:else}
      <p class="aside">Nothing was logged in the day up to then.</p>
    {/each}
  </Bygone>
{/if}

<style>
  h3 {
    margin-top: 8px;
  }

  h4 {
    margin: 0;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
  }

  .passage {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    align-items: baseline;
  }

  span {
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  .quiet {
    color: var(--muted);
    font-style: italic;
  }
</style>

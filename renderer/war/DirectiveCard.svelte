<script lang="ts">
  import type { Directive, ForceView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { clock, shortDay } from '../words.ts';
  import ForcePicker from './ForcePicker.svelte';
  import { lookAt } from './looking.svelte.ts';
  import { boundFor, candidatesFor, commandFor } from './sending.ts';
  import { termsOf, timeLeft } from './wording.ts';

  const { directive }: { directive: Directive } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const bound = $derived(boundFor(view, directive));
  const candidates = $derived(
    candidatesFor(view, directive).filter((force) => !bound.includes(force)),
  );
  const names = $derived(new Intl.ListFormat('en-GB').format(bound.map(({ name }) => name)));
</script>

<li class={['card', 'stack', bound.length === 0 && 'next']}>
  <div class="head">
    <h4>{directive.title}</h4>
    {#if directive.points > 0}
      <span>
        <b>+{directive.points}</b> <span class="aside">or −{directive.penalty} if missed</span>
      </span>
    {/if}
  </div>
  <p class="prose">{directive.text}</p>
  <p class="aside">
    {termsOf(directive)} · By {clock(directive.due)} on {shortDay(directive.due)} ({timeLeft(
      directive.due,
      view.now,
    )})
  </p>
  <p class="bound" role="status">{bound.length > 0 ? `Under orders for it: ${names}.` : ''}</p>
  <div class="row">
    <ForcePicker
      forces={candidates}
      label="Force to send: {directive.title}"
      verb={bound.length > 0 ? 'Send as well' : 'Send'}
      onchoose={(force: ForceView) => sitting.order(commandFor(directive, force))}
    />
    {#if candidates.length + bound.length === 0 && directive.kind !== 'see through'}
      <span class="aside">No one force will do. Combine some, or send several to the station.</span>
    {/if}
    {#if directive.kind !== 'see through'}<button
        class="button small"
        onclick={() => lookAt(sitting.id, directive.position)}
      >
        Show on the chart
      </button>{/if}
  </div>
</li>

<style>
  li {
    gap: 5px;
  }

  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }

  h4 {
    margin: 0;
    font: 600 14px var(--sans);
  }

  .bound {
    color: var(--own);
    font-weight: 600;
  }

  .bound:empty {
    position: absolute;
  }
</style>

<!-- @component GPT-14: whose turn it is at the screen, and whichever of the captains' papers is open. -->
<script lang="ts">
  import Dialog from '../../../dialogs/Dialog.svelte';
  import { getConduct } from '../../conduct.svelte.ts';
  import { getTable } from '../../table.svelte.ts';
  import HonoursTable from '../honours/HonoursTable.svelte';
  import Referee from '../honours/Referee.svelte';
  import Verdict from '../honours/Verdict.svelte';
  import WritingDesk from '../letters/WritingDesk.svelte';
  import Conference from './Conference.svelte';
  import { rivalryOf, shipName } from './rivals.ts';
  import { wardroomOf } from './wardroom.svelte.ts';

  const conduct = getConduct();
  const table = getTable();
  const wardroom = wardroomOf(conduct);
  const { replay, playback } = $derived(table);
  const { company, open, isChangingHands } = $derived(wardroom);
  const rivalry = $derived(rivalryOf(replay));
  const stage = $derived(company?.stage);
  const close = (): null => (wardroom.open = null);

  $effect(() => {
    if (isChangingHands) wardroom.drawnAt = performance.now();
  });
  $effect(() => {
    if (stage === 'conference') wardroom.open = stage;
    return close;
  });
</script>

{#if company && !conduct.prompt && !conduct.onlooker}
  {#if stage === 'conference'}
    <p class="card next prose">The captains wait for you in the great cabin.</p>
  {:else if stage === 'watching'}
    <p class="card next prose">The program has all the ships. Take command, or watch.</p>
  {:else if stage === 'judging'}
    <section class="card next stack" aria-label="The referee">
      <h2 class="heading">The battle is over</h2>
      <p class="prose">
        The referee now reads all the letters, and gives {rivalry?.letterPoints} points for the best of
        each turn.
      </p>
      <Verdict {company} />
    </section>
  {:else if isChangingHands}
    <section class="card next stack curtain" aria-label="Pass the screen">
      <p class="eyebrow">Pass the screen to</p>
      <h2>{wardroom.nameAt(company.at)}</h2>
      {#each company.people[company.at]?.ships ?? [] as ship (ship)}
        <p class="prose">Commanding <i>{shipName(replay, ship)}</i></p>
      {/each}
      <button class="button" onclick={() => conduct.takeSeat(company.at)}>
        Show my letters and orders
      </button>
      <p class="aside">All may look at the table as it is now. Then the others look away.</p>
    </section>
  {:else if company.next !== null}
    <p class="card next">
      <b>{wardroom.nameAt(company.at)}</b>, give your orders and write your letter. Then pass the
      screen to {wardroom.nameAt(company.next)}.
    </p>
  {/if}
{/if}

{#if open === 'honours'}
  <Dialog title="The honours" onclose={close}>
    <HonoursTable {replay} turn={playback.turn} />
  </Dialog>
{:else if open === 'conference' && company && rivalry}
  <Dialog title={playback.lastTurn === 0 ? 'The conference' : 'Take a ship'} wide onclose={close}>
    <Conference {replay} {rivalry} {company} />
  </Dialog>
{:else if open === 'referee' && company}
  <Dialog title="The referee reads the letters" wide onclose={close}>
    <Referee {replay} {company} />
  </Dialog>
{:else if open === 'desk' && company && rivalry && !isChangingHands}
  <Dialog title="The writing desk" wide onclose={close}>
    <WritingDesk {replay} {rivalry} {company} />
  </Dialog>
{/if}

<style>
  .card {
    margin-right: 10px;
    overflow-wrap: anywhere;
  }

  p.card:not(.prose) {
    font-size: 12px;
  }

  b {
    font-weight: 600;
  }

  .curtain {
    justify-items: center;
    gap: 4px;
    padding-block: 28px 20px;
    text-align: center;
  }

  .curtain h2 {
    font: 600 32px/1.1 var(--serif);
  }

  .curtain button {
    margin-block: 12px 6px;
  }
</style>

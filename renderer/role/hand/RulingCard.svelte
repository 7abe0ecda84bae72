<!-- @component The umpire's hand. To a side's player it shows the way to the umpire's chair. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { call } from '../../client.ts';
  import { inSentence } from '../../words.ts';
  import AddFields from './AddFields.svelte';
  import ConditionFields from './ConditionFields.svelte';
  import { DEED_NAMES, DEEDS, wantsPlace } from './forms.ts';
  import { getHand } from './hand.svelte.ts';
  import PlaceField from './PlaceField.svelte';
  import RemoveFields from './RemoveFields.svelte';
  import SubjectField from './SubjectField.svelte';
  import WeatherFields from './WeatherFields.svelte';

  const { onChart = false }: { onChart?: boolean } = $props();

  const sitting = getSitting();
  const hand = getHand();
  const { view, decision } = $derived(sitting.desk);
  const { form, reach } = $derived(hand);

  function takeTheChair(): void {
    void sitting.move((base) => call('takeRole', { ...base, role: 'umpire' }));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void hand.rule();
  }

  function press(event: KeyboardEvent): void {
    // Space on one of its buttons must not run the clock, however the focus came there.
    if (event.key === ' ' || event.key === 'Enter') event.stopPropagation();
    if (event.key === 'Escape') hand.close();
  }

  function takeFocus(card: HTMLElement): void {
    card.focus();
  }

  $effect(() => {
    if (sitting.desk.revision) untrack(() => void hand.catchUp());
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class="card next stack"
  aria-label="The umpire’s hand"
  tabindex="-1"
  onsubmit={submit}
  onkeydown={press}
  {@attach takeFocus}
>
  <div class="row head">
    <h2 class="heading">The umpire’s hand</h2>
    <button type="button" class="link" aria-keyshortcuts="Escape" onclick={() => hand.close()}>
      Put away
    </button>
  </div>
  {#if !view.role.umpire}
    <p>
      An umpire can move, damage, repair, add or remove any ship, and change the weather. Each
      ruling is marked in the diary, and can be undone.
    </p>
    <p class="aside">
      In his chair you will see where the enemy is. The diary notes the change, and afterwards
      <kbd>M</kbd> gives you {inSentence(view.side.name)} back.
    </p>
    <button type="button" class="button primary" onclick={takeTheChair}>
      Take the umpire’s chair
    </button>
  {:else if !sitting.free}
    <p>
      {decision ? 'Settle the decision that is waiting' : 'The verdict is in. Choose “Play on”'},
      and then you can rule.
    </p>
  {:else if form && reach}
    <div class="row deeds" role="group" aria-label="What to rule">
      {#each DEEDS as deed (deed)}
        <button
          type="button"
          class="button small"
          aria-pressed={form.deed === deed}
          onclick={() => hand.turnTo(deed)}
        >
          {DEED_NAMES[deed]}
        </button>
      {/each}
    </div>
    {#if form.deed === 'weather'}
      <WeatherFields />
    {:else}
      <SubjectField />
    {/if}
    {#if !hand.subject?.barred}
      {#if form.deed === 'add'}<AddFields />{/if}
      {#if form.deed === 'condition'}<ConditionFields />{/if}
      {#if form.deed === 'remove'}<RemoveFields />{/if}
      {#if wantsPlace(form)}<PlaceField {onChart} />{/if}
      <label class="labelled">
        Your reason, for the diary (optional)
        <input class="field" maxlength="1000" bind:value={form.remark} />
      </label>
    {/if}
    {#if hand.problem !== null}<p class="warning" role="alert">{hand.problem}</p>{/if}
    <div class="row">
      <button class="button primary" disabled={hand.lacking !== null}>Make the ruling</button>
      <span class={hand.subject?.barred ? 'warning' : 'aside'} role="status">
        {hand.lacking ?? 'It can be undone.'}
      </span>
    </div>
  {/if}
</form>

<style>
  form {
    outline: none;
  }

  .head {
    justify-content: space-between;
  }

  .deeds {
    gap: 4px;
  }

  .deeds .button {
    flex: auto;
  }

  form :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(80px, 1fr));
    align-items: end;
    gap: 6px 8px;
  }

  form :global(.pair) {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: end;
    gap: 6px 8px;
  }

  form :global(.field) {
    width: 100%;
  }
</style>

<script lang="ts">
  import { addressOf } from '../../address.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { lookAt } from '../../war/looking.svelte.ts';
  import { progressOf, termsOf, timeLeft } from '../../war/wording.ts';
  import { capital, minus, particulars, signed, when } from '../../words.ts';

  const sitting = getSitting();
  const { objectives, points, handicap, ends, now, finished, war } = $derived(sitting.desk.view);
  const total = $derived(
    Math.round(
      10 * (points.warships + points.shipping + points.objectives + (points.bombardments ?? 0)),
    ) / 10,
  );
  const offended = $derived(war.neutrals.filter(({ opinion }) => opinion !== 0));
  const standing = $derived.by(() => {
    if (!war.score) return null;
    const { own, enemy } = war.score;
    return war.atWar
      ? `Score: ours ${minus(Math.round(own))}, theirs about ${minus(Math.round(enemy))}`
      : `Points so far: ${minus(total)}`;
  });
</script>

<h2 class="eyebrow">
  {objectives.length + war.directives.length === 1 ? 'Objective' : 'Objectives'}
</h2>
<div class="card stack">
  {#each objectives as objective (objective.text)}
    <p>{objective.text} <span class="aside tally">{progressOf(objective)}</span></p>
  {/each}
  {#each war.directives as directive (directive.id)}
    <button title={directive.text} onclick={() => lookAt(sitting.id, directive.position)}>
      <b>{directive.title}</b>
      <span class="aside">{particulars(termsOf(directive), timeLeft(directive.due, now))}</span>
    </button>
  {/each}
  {#if !finished}
    {#if war.atWar}
      {#if standing}<p class="aside">{standing}</p>{/if}
      {#if ends !== null}<p class="aside">The verdict is due {when(ends, now)}</p>{/if}
    {:else}
      <p class="aside">{particulars(ends !== null && `Ends ${when(ends, now)}`, standing)}</p>
    {/if}
    {#if handicap !== 0 && war.score && !war.atWar}
      <p class="aside">
        {handicap > 0 ? 'You have' : 'The enemy has'} a start of {Math.abs(handicap)} points at the verdict.
      </p>
    {/if}
  {/if}
  {#if offended.length > 0}
    <p class="aside">
      Neutral opinion:
      {offended.map((each) => `${capital(each.country)} ${signed(each.opinion)}`).join(', ')}
    </p>
  {/if}
  {#if war.directives.length > 0}
    <a class="link" href={addressOf(sitting.id, 'war')}>Send a force from the War screen</a>
  {/if}
</div>

<style>
  .stack {
    gap: 5px;
  }

  .tally {
    white-space: nowrap;
  }

  button {
    display: grid;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover b {
    text-decoration: underline;
  }

  b {
    font-weight: 600;
  }

  a {
    line-height: 24px;
  }
</style>

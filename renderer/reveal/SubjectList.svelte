<script lang="ts">
  import type { RevealSubject } from '../../electron/api/types.ts';
  import { revealAddressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { particulars, shortDay } from '../words.ts';
  import { RULE_OF_SECRECY } from './wording.ts';

  const { subjects, problem }: { subjects: RevealSubject[]; problem: string | null } = $props();

  const sitting = getSitting();
</script>

<div class="page">
  <div class="stack">
    {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
    <h2 class="heading">See what really happened</h2>
    <p class="prose">{RULE_OF_SECRECY}</p>
    <ul class="stack">
      {#each subjects as { subject, name, force, from, to } (subject)}
        <li>
          <a class="card" href={revealAddressOf(sitting.id, subject)}>
            <span class="heading">{name}</span>
            <span class="aside">
              {particulars(force ?? null, `${shortDay(from)} to ${shortDay(to)}`)}
            </span>
          </a>
        </li>
      {:else}
        <li class="aside">
          No operation of yours is over yet. Send a force to sea, and come back when it is home.
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .page {
    overflow-y: auto;
    padding: 32px 24px;
  }

  .page > .stack {
    gap: 14px;
    max-width: 640px;
    margin: auto;
  }

  h2 {
    font-size: 26px;
  }

  a {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--edge);
  }
</style>

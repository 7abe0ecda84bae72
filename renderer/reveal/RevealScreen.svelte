<!-- @component WAR-2: the reveal of an operation or of the war, or else the list of those to be had. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { RevealSubject } from '../../electron/api/types.ts';
  import { revealAddressOf } from '../address.ts';
  import { listenForKeys } from '../campaign/keystrokes.ts';
  import NoticeBar from '../campaign/NoticeBar.svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call, messageOf } from '../client.ts';
  import { particulars, shortDay } from '../words.ts';
  import { keysOf } from './keys.ts';
  import { Projector } from './projector.svelte.ts';
  import RevealTable from './RevealTable.svelte';
  import SightSwitch from './SightSwitch.svelte';
  import SubjectList from './SubjectList.svelte';

  const { subject, onclose }: { subject: string | null; onclose: () => void } = $props();

  const sitting = getSitting();
  let subjects = $state.raw<RevealSubject[] | null>(null);
  let projector = $state.raw<Projector | null>(null);
  let problem = $state<string | null>(null);

  async function load(): Promise<void> {
    const { id } = sitting;
    const listed = await call('reveals', { id });
    try {
      if (subject !== null || listed.some((each) => each.subject === null)) {
        projector = new Projector(sitting, subject, await call('reveal', { id, subject }));
      }
    } finally {
      subjects = listed;
    }
  }

  load().catch((error: unknown) => (problem = messageOf(error)));
  $effect(() => listenForKeys(keysOf(projector, onclose)));
  $effect(() => () => projector?.leave());
</script>

<div class="reveal">
  <header class="masthead">
    <button class="button" onclick={onclose}>
      <ArrowLeft size={15} aria-hidden="true" /> Back <kbd>Esc</kbd>
    </button>
    <h1>The reveal</h1>
    {#if projector && subjects}
      <select
        class="button"
        aria-label="What to reveal"
        value={subject ?? ''}
        onchange={({ currentTarget }) =>
          (location.hash = revealAddressOf(sitting.id, currentTarget.value || null))}
      >
        {#each subjects as each (each.subject)}
          <option value={each.subject ?? ''}>
            {each.subject === null
              ? `Everything up to ${shortDay(each.to)}`
              : particulars(each.name, each.force ?? null, shortDay(each.from))}
          </option>
        {/each}
      </select>
      <SightSwitch {projector} />
    {/if}
  </header>
  <main>
    {#if projector}
      <RevealTable {projector} />
    {:else if subjects || problem}
      <SubjectList subjects={subjects ?? []} {problem} />
    {:else}
      <p class="waiting prose" role="status">The umpire is opening his books…</p>
    {/if}
    <NoticeBar />
  </main>
</div>

<style>
  .reveal {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  h1 {
    font: 500 23px var(--serif);
    white-space: nowrap;
  }

  select {
    min-width: 0;
    max-width: 380px;
    padding-block: 0;
    text-overflow: ellipsis;
  }

  option {
    background: var(--card);
    color: var(--ink);
  }

  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .waiting {
    place-self: center;
    color: var(--muted);
  }
</style>

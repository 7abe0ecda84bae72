<!-- @component The head of a battle's or a series' own page, with the ways to its diary and tables. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { addressOf, backupsAddressOf, START_ADDRESS } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';

  const { children }: { children: Snippet } = $props();

  const sitting = getSitting();
</script>

<header class="masthead">
  <a
    class="button"
    href={START_ADDRESS}
    aria-label="Back to the start"
    title="Back. This will keep"
    aria-keyshortcuts="Escape"
  >
    <ArrowLeft size={16} aria-hidden="true" />
  </a>
  <h1>{sitting.desk.view.title}</h1>
  <a class="button" href={addressOf(sitting.id, 'diary')} aria-keyshortcuts="D">
    Diary <kbd>D</kbd>
  </a>
  <a class="button" href={addressOf(sitting.id, 'tables')} aria-keyshortcuts="T">
    Tables <kbd>T</kbd>
  </a>
  <a class="button" href={backupsAddressOf(sitting.id, { playing: true })}>Backups</a>
  {@render children()}
</header>

<style>
  header {
    gap: 12px;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font: 600 22px var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>

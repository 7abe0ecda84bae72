<!-- @component Between the earlier chapters and the first turn. -->
<script lang="ts">
  import { getDiary } from '../book/diary.svelte.ts';

  const diary = getDiary();
</script>

<div class="aside">
  <span><strong>The log begins here.</strong> The chapters above count as posted.</span>
  <button class="link" onclick={() => diary.openEarlier(null)}>Add another</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 14px;
    margin-top: 2.4rem;
    padding: 6px 12px;
    border-block: 1px solid var(--brass);
    background: var(--brass-wash);
    font-family: var(--sans);
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }
</style>

<script lang="ts">
  import { format } from 'date-fns';
  import type { Posted } from '../../../electron/api/types.ts';
  import { getDiary } from './diary.svelte.ts';

  const { posted }: { posted: Posted } = $props();

  const diary = getDiary();
</script>

<div class="aside" role="group" aria-label="The posted mark">
  <span><strong>Posted up to here</strong> on {format(posted.setAt, 'd MMMM yyyy')}</span>
  <button class="link" onclick={() => (diary.sharing = {})}>Share what follows</button>
  <button class="link" onclick={() => diary.markPosted(null)}>Remove the mark</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 16px;
    margin: 0 0 16px;
    padding: 4px 24px;
    border-block: 1px dashed var(--brass);
    background: var(--brass-wash);
    font-family: var(--sans);
  }

  span {
    flex: 1;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  .link {
    min-height: 24px;
  }
</style>

<script lang="ts">
  import type { Origin } from '../../electron/api/types.ts';

  const { origin }: { origin: Origin | 'own' | 'option' } = $props();

  const NAMES = {
    published: 'Published',
    ruling: 'Our ruling',
    house: 'House rule',
    own: 'Your version',
    option: 'Option',
  };
</script>

<span class="origin {origin}">{NAMES[origin]}</span>

<style>
  .origin {
    min-width: 78px;
    padding: 0 7px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    font: 11px/1.5 var(--sans);
    text-align: center;
    white-space: nowrap;
  }

  .published {
    border-color: var(--own);
    background: var(--own);
    color: var(--paper);
  }

  .house {
    border-style: dashed;
  }

  .option {
    border-color: transparent;
    color: var(--muted);
  }

  .own {
    border-color: var(--brass);
    background: var(--brass-wash);
    font-weight: 600;
  }
</style>

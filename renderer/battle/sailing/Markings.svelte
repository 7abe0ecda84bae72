<script lang="ts">
  import { aids } from './aids.svelte.ts';
</script>

<button
  class="button small"
  title="Arcs, points of sail and notices on the plan"
  aria-pressed={aids.shown}
  aria-keyshortcuts="V"
  onclick={() => (aids.shown = !aids.shown)}
>
  Markings <kbd>V</kbd>
</button>

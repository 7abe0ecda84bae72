<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { inSentence } from '../../words.ts';

  const sitting = getSitting();
  const { view, name } = $derived(sitting.desk);
</script>

<header>
  <h2>{name}</h2>
  {#if view.title !== name}<p>{view.title}</p>{/if}
  <p>
    {view.role.umpire ? 'The umpire’s diary' : `The war diary of ${inSentence(view.side.name)}`}
  </p>
</header>

<style>
  header {
    padding: 2em var(--margin) 0;
    overflow-wrap: anywhere;
    text-align: center;
  }

  h2 {
    margin-bottom: 0.15em;
    font: 500 2.3em/1.1 var(--serif);
  }

  p {
    color: var(--muted);
    font-style: italic;
  }
</style>

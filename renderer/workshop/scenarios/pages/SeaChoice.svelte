<!-- @component The sea that the scenario carries, and the way to give it another or a fresher one. -->
<script lang="ts">
  import { call, messageOf } from '../../../client.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';

  const editor = getEditor();
  const title = $derived(editor.draft.contents.sea?.sea.title ?? null);
  let seas = $state.raw<{ name: string; title: string }[]>([]);
  let problem = $state<string | null>(null);

  const options = $derived([
    ...(title === null ? [] : [['', 'The North Sea'] as const]),
    ...seas.map(
      (sea) =>
        [sea.name, sea.title === title ? `${title}, as it is now under Seas` : sea.title] as const,
    ),
  ]);

  function complain(error: unknown): void {
    problem = messageOf(error);
  }

  call('scenarioOrigins', {}).then((found) => (seas = found.seas), complain);

  function move(name: string): void {
    const { draft, scenario } = editor;
    problem = null;
    call('moveScenario', { scenario, from: title, to: name || null }).then(
      (moved) => draft.replace({ classes: draft.contents.classes, ...moved }),
      complain,
    );
  }
</script>

<h3 class="eyebrow">The sea</h3>
<div class="row">
  <span class="heading">{title ?? 'The North Sea'}</span>
  {#if options.length > 0}
    <Choice
      bare
      label="Move it to another sea"
      prompt="Move it to…"
      value={undefined}
      {options}
      onset={move}
    />
  {/if}
</div>
{#if problem}<p class="warning" role="alert">{problem}</p>{/if}
<p class="aside">
  {#if title === null}
    You can chart another under Seas.
  {:else}
    The scenario carries its own copy of the sea, so that it can be given away. If you have changed
    the sea since, move it to the new state.
  {/if}
</p>

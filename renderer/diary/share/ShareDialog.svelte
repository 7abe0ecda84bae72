<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { messageOf } from '../../client.ts';
  import Dialog from '../../dialogs/Dialog.svelte';
  import ShareActions from './ShareActions.svelte';
  import ShareChoices from './ShareChoices.svelte';
  import SharePreview from './SharePreview.svelte';
  import { Sharing } from './sharing.svelte.ts';
  import { UNPOSTED } from './stretches.ts';

  interface Props {
    /** Both are included. With no last leaf it runs to the present. */
    range?: { fromLeaf: string; toLeaf?: string };
    onclose: () => void;
  }

  const { range, onclose }: Props = $props();
  const { id } = getSitting();

  function open(): Promise<Sharing> {
    if (!range) return Sharing.open(id, UNPOSTED);
    const to = range.toLeaf === undefined ? 'present' : { leafId: range.toLeaf };
    return Sharing.open(id, { from: { leafId: range.fromLeaf }, to });
  }
</script>

<Dialog title="Share" wide {onclose}>
  {#await open() then sharing}
    <div class="desk" {@attach () => () => sharing.stop()}>
      <ShareChoices {sharing} />
      <!-- Before the preview, whose every entry is a stop for the Tab key. -->
      <ShareActions {sharing} />
      <SharePreview {sharing} />
    </div>
  {:catch error}
    <p class="warning" role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>

<style>
  .desk {
    display: grid;
    grid-template:
      'choices preview' minmax(0, 1fr)
      'choices actions' auto / 300px minmax(0, 1fr);
    gap: 10px 22px;
  }
</style>

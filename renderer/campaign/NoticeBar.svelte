<script lang="ts">
  import { getSitting } from './sitting.svelte.ts';

  const sitting = getSitting();

  function close(act?: () => void): void {
    sitting.notice = null;
    act?.();
  }
</script>

{#if sitting.notice}
  <div class="card problem" role="alert">
    <p>{sitting.notice.text}</p>
    {#if sitting.notice.remedy}
      <button
        class="button small"
        aria-keyshortcuts="Z"
        onclick={() => close(sitting.notice?.remedy?.act)}
      >
        {sitting.notice.remedy.label} <kbd>Z</kbd>
      </button>
    {/if}
    <button class="button small" onclick={() => close()}>Dismiss</button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: var(--notice-top, 14px);
    left: 50%;
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 560px;
    box-shadow: 0 6px 24px rgb(0 0 0 / 22%);
    translate: -50%;
  }
</style>

<script lang="ts">
  import type { MomentKind } from '../../electron/api/types.ts';
  import { KIND_NAMES, KIND_SHAPES } from './wording.ts';

  const { kind, ours = null }: { kind: MomentKind; ours?: boolean | null } = $props();
</script>

<svg viewBox="-7 -7 14 14" width="14" height="14" role="img" aria-label={KIND_NAMES[kind]}>
  <path d={KIND_SHAPES[kind]} class={{ ours: ours === true, theirs: ours === false }} />
</svg>

<style>
  svg {
    translate: 0 2px;
  }

  path {
    fill: var(--ink);
  }

  .ours {
    fill: var(--own);
  }

  .theirs {
    fill: var(--enemy);
  }
</style>

<script lang="ts">
  import type { BattleView } from '../../electron/api/types.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import DiceSettings from './DiceSettings.svelte';

  const { battle, onclose }: { battle: BattleView; onclose: () => void } = $props();
</script>

<Dialog title="Who rolls the dice" {onclose}><DiceSettings {battle} /></Dialog>

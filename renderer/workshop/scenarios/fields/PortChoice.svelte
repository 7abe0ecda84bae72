<script lang="ts">
  import type { ScenarioSide } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from './Choice.svelte';

  interface Props {
    label: string;
    port: string | undefined;
    /** Whose ports are offered. */
    side: ScenarioSide;
    onset: (port: string) => void;
  }

  const { label, port, side, onset }: Props = $props();

  const editor = getEditor();
  const options = $derived(editor.portsOf(side).map(({ id, name }) => [id, name] as const));
</script>

<Choice
  {label}
  value={port}
  {options}
  prompt={options.length > 0 ? 'Choose…' : 'The side has no port'}
  {onset}
/>

<!-- @component A number that takes effect as it is typed. One that is left out of bounds goes back, and says why. -->
<script lang="ts">
  import { figure } from '../../../room/wording.ts';
  import { figureTyped, type Limits } from './typed-figure.ts';

  interface Props {
    label: string;
    /** For a screen reader, where the label is not enough. */
    fullLabel?: string;
    unit?: string;
    value: number | undefined;
    /** What is used while the box is empty. With none, it cannot be left empty. */
    otherwise?: number | undefined;
    limits: Limits;
    decimals?: number;
    mark?: 'estimate' | 'own' | false;
    onset: (value: number | undefined) => void;
  }

  const {
    label,
    fullLabel,
    unit = '',
    value,
    otherwise,
    limits,
    decimals = 0,
    mark,
    onset,
  }: Props = $props();

  let typed = $state<string | null>(null);
  let refused = $state(false);
  let before: number | undefined;

  function read(text: string): number | undefined | null {
    if (text.trim() !== '') return figureTyped(text, unit, decimals, limits);
    return otherwise === undefined ? null : undefined;
  }

  function type(text: string): void {
    if (typed === null) before = value;
    typed = text;
    refused = false;
    const given = read(text);
    if (given !== null) onset(given);
  }

  function settle(): void {
    refused = typed !== null && read(typed) === null;
    if (refused && value !== before) onset(before);
    typed = null;
  }
</script>

<div class="box">
  <label class="labelled">
    <span class="label">{label}{unit && `, ${unit}`}{mark === 'estimate' ? '*' : ''}</span>
    <input
      class={['field', { own: mark === 'own' }]}
      inputmode="decimal"
      autocomplete="off"
      aria-label={fullLabel}
      placeholder={otherwise === undefined ? undefined : String(otherwise)}
      bind:value={() => typed ?? String(value ?? ''), type}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={settle}
      onkeydown={({ key }) => key === 'Enter' && settle()}
    />
  </label>
  {#if refused}
    <p class="warning" role="alert">
      Give {limits.least} to {limits.most < 10_000 ? limits.most : figure(limits.most)}
    </p>
  {/if}
</div>

<style>
  .labelled {
    gap: 1px;
  }

  .label {
    white-space: nowrap;
  }

  input {
    width: 100%;
    padding-block: 3px;
    font-variant-numeric: tabular-nums;
  }

  .own {
    border-color: var(--brass);
    background: var(--brass-wash);
    box-shadow: inset 3px 0 0 var(--brass);
    font-weight: 600;
  }

  .warning {
    font-size: 11px;
  }
</style>

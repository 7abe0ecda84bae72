/** The functions of supply, by the names that they have in a war under steam. */
export {
  enduranceNm,
  isFullySupplied as isFullOfCoal,
  rangeAtNm,
  supplyPctOf as coalPctOf,
  takeInSupply as takeInCoal,
  usedAnHour as burnTph,
  useSupply as burnCoal,
} from './supply.ts';

// What differs between ages is a scenario's data, or lies behind a seam. No other rule may ask which age it is.

const SEAM = 'Only campaign/seams/ knows which seam is in use. Call the seam, or read data.';
const AGE = 'No rule tests the year or the scenario. Put the difference in its data, or in a seam.';

const TEST = 'BinaryExpression[operator=/^([!=]==|[<>]=?)$/]';
const YEAR = 'Literal[raw=/^1[6-9]\\d\\d$/]';
const YEARLY = '/^(getFullYear|getUTCFullYear|getYear|yearOf)$/';
const DATED = `:matches([left.name=/year$/i], [left.property.name=/year$/i], [left.callee.name=${YEARLY}], [left.callee.property.name=${YEARLY}])`;
/** A scenario's ID ends in its year, and a period is named by one. */
const NAMED_BY_YEAR = 'Literal[raw=/^.([a-z-]+-)?1[6-9]\\d\\d.$/]';

/** @param {string} at */
function scenarioIdAt(at) {
  return `[${at}.property.name="id"]:matches([${at}.object.name="scenario"], [${at}.object.property.name="scenario"])`;
}

/** For `no-restricted-syntax`. */
export const seamsOnly = [
  { selector: 'MemberExpression[property.name="seams"]', message: SEAM },
  { selector: 'ObjectPattern > Property[key.name="seams"]', message: SEAM },
  { selector: `${TEST}${DATED} > ${YEAR}`, message: AGE },
  { selector: `:matches(${TEST}, SwitchCase) > ${NAMED_BY_YEAR}`, message: AGE },
  {
    selector: `${TEST}:matches([left.property.name=/^(period|lexicon|voice)$/], [left.name=/^(period|lexicon|voice)$/])`,
    message: AGE,
  },
  {
    selector: `${TEST}${scenarioIdAt('left')} > Literal`,
    message: AGE,
  },
  {
    selector: `CallExpression${scenarioIdAt('callee.object')}`,
    message: AGE,
  },
];

// WAR-2: an admiralty decides from the papers that it is handed, and can reach nothing else.

/** The campaign's modules that hold only types, or rules that work on what they are given. */
const OPEN = [
  'coal',
  'direction',
  'events',
  'force',
  'forecast',
  'interception',
  'navigation',
  'news/report',
  'passage',
  'sailing-orders',
  'scene',
  'seams/propulsion',
  'sides',
  'state',
  'supply',
  'tasks/(detours|minefields|order|targets|timing)',
  'umpire',
  'view',
  'war/(atlantic|view)',
];
const message = 'The admiralty sees only its Papers. Put what it may know in its side’s view.';

/** @type {import('eslint').Linter.RulesRecord} */
export const blindBoard = {
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        { regex: `/campaign/(?!(${OPEN.join('|')})\\.ts$)`, message },
        { regex: '/(assets|battles|room|trials)/', message },
        { regex: '/(admiralty|dossier|first-orders|open-world|rounds|temper)\\.ts$', message },
        {
          regex: '/(state|umpire|view|dice)\\.ts$',
          importNames: ['Campaign', 'Force', 'Side', 'Umpire', 'Seen', 'viewOf', 'keyedDice'],
          message,
        },
      ],
    },
  ],
};

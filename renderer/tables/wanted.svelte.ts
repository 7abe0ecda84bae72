/** The title of the roll whose rule was last opened, so that its own table is shown first. */
export const wanted = $state<{ roll: string | null }>({ roll: null });

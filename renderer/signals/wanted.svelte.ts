/** The signal that lies open. The chart's list of reports sets it on the way to the screen. */
export const wanted = $state<{ key: string | null }>({ key: null });

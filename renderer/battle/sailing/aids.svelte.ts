/** Whether the chosen ship's arcs and points of sail are drawn. Without them the plan is a plain picture. */
export const aids = $state({ shown: true });

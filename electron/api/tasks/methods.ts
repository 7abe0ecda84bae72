export const TASKS_METHODS = {};

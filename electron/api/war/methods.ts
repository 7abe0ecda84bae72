export const WAR_METHODS = {};

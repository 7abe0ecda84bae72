export const ROLE_METHODS = {};

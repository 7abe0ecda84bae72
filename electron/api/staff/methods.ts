export const STAFF_METHODS = {};

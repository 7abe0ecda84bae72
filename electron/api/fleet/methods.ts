export const FLEET_METHODS = {};

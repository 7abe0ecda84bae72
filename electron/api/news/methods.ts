export const NEWS_METHODS = {};

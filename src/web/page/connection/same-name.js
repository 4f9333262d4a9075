/** Whether the server would take two names as one. @param {string} a @param {string} b */
export const sameName = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();

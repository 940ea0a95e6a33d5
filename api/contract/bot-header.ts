/**
 * The header that carries the service token beside a user's session. It lifts the rate limit by address, and grants no
 * access.
 */
export const BOT_HEADER = "potluck-bot";

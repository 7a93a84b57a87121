/** What others see of a player, and what the server keeps of where they come from. */

export const ADDRESS_NOTICE =
  "Your network address is stored only as a salted hash, for at most two days: to limit requests, and to notice a daily deal that was opened twice from one place. Sharing an address is no offence.";

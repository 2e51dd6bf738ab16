/**
 * A 53-bit number that stands for a text. A raid brings a hundred thousand ids, and each, being cut from a line of
 * chat, would keep that whole line in memory. Twitch's user ids are numbers already.
 */
export function fingerprint(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  let [low, high] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code ^ (high >>> 15), 0x85ebca6b);
  }
  return -((high >>> 11) * 2 ** 32 + (low >>> 0));
}

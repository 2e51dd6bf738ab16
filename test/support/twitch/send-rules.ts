export type Role = 'ordinary' | 'moderator' | 'vip';

/** Twitch's rules for what one account may send. Whatever breaks one is listed in `violations`. */
export function createSendRules(now: () => number, violations: string[]) {
  const triedAt: number[] = [];
  let last = { text: '', at: -Infinity };
  let ignoredUntil = 0;

  /** Nothing when the message is delivered, else the id of the notice, which is empty for a silent drop. */
  return (text: string, isPrivileged: boolean): string | undefined => {
    const refuse = (rule: string, notice: string): string => {
      violations.push(`${rule}: ${text}`);
      return notice;
    };
    const at = now();
    const sinceLast = at - (triedAt.at(-1) ?? -Infinity);
    triedAt.push(at);
    while (triedAt[0]! <= at - 30_000) triedAt.shift();
    if (at < ignoredUntil) return '';
    if (triedAt.length > (isPrivileged ? 100 : 20)) {
      if (!isPrivileged) ignoredUntil = at + 3_600_000;
      return refuse('too many in 30 s', '');
    }
    if (!isPrivileged && sinceLast < 1000) return refuse('two in a second', 'msg_ratelimit');
    if (text.length > 500 || text.trim() === '') return refuse('too long or empty', '');
    if (/^[/\\.]/.test(text)) return refuse('a slash command', 'unrecognized_cmd');
    if (/[\p{Cc}\p{Cs}]/u.test(text)) return refuse('bad characters', 'msg_bad_characters');
    const plain = text.trim().replace(/ +/g, ' ');
    if (!isPrivileged && plain === last.text && at - last.at < 30_000) return refuse('a duplicate', 'msg_duplicate');
    last = { text: plain, at };
    return undefined;
  };
}

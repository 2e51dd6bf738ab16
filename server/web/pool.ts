export interface Pool<Member> {
  /** Adds it as the newest, even if it was there before. */
  add(member: Member): void;
  remove(member: Member): void;
}

/** When it is full the oldest is ended. Turning the newest away instead would let whoever filled it keep the GM out. */
export function createPool<Member>(most: number, end: (member: Member) => void): Pool<Member> {
  const members = new Set<Member>();
  return {
    add(member) {
      members.delete(member);
      const [oldest] = members.add(member);
      if (members.size <= most || oldest === undefined) return;
      members.delete(oldest);
      end(oldest);
    },
    remove: (member) => void members.delete(member),
  };
}

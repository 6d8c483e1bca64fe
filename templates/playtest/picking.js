// An answer is made of picks, each a pair: which part of the answer, and the key of a thing.

const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** The picks of an answer that are still to make, or null if it does not have those made. */
function rest(answer, made) {
  const left = [...answer];
  for (const pick of made) {
    const at = left.findIndex((it) => same(it, pick));
    if (at < 0) return null;
    left.splice(at, 1);
  }
  const part = Math.max(0, ...made.map((it) => it[0]));
  return left.some((it) => it[0] < part) ? null : left;
}

export class Picking {
  constructor(answers) {
    this.answers = answers;
    this.made = [];
  }

  /** The picks that can come next, by their keys. */
  get offered() {
    const offered = new Map();
    for (const answer of this.answers) {
      const left = rest(answer, this.made) ?? [];
      for (const pick of left) if (pick[0] === left[0][0]) offered.set(pick[1], pick);
    }
    return offered;
  }

  /** The index of the answer that the picks make up, or -1. Order counts only where it can. */
  get whole() {
    const isWhole = (answer) => rest(answer, this.made)?.length === 0;
    const inOrder = (answer) => isWhole(answer) && answer.every((it, at) => same(it, this.made[at]));
    const exact = this.answers.findIndex(inOrder);
    return exact < 0 ? this.answers.findIndex(isWhole) : exact;
  }

  has(key) {
    return this.made.some((it) => it[1] === key);
  }

  /** A thing that cannot be picked again is put back. */
  toggle(key) {
    const pick = this.offered.get(key);
    if (pick) this.made.push(pick);
    else this.made = this.made.filter((it) => it[1] !== key);
  }
}

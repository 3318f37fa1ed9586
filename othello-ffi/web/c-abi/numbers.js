// The numbers of include/othello.h that the page uses, without their OTHELLO_ prefix.

export const NONE = -1;
export const BLACK = 0;
export const WHITE = 1;
export const PASS = 64;
export const PERSON = 0;
export const MAX_PLIES = 128;

export const TIER = Object.freeze({ BEGINNER: 1, CASUAL: 2, CLUB: 3, STRONG: 4, MASTER: 5 });
export const PASSES = Object.freeze({ AUTOMATIC: 0, CONFIRMED: 1 });
export const STATUS = Object.freeze({ PERSON_TO_MOVE: 0, PERSON_TO_PASS: 1, COMPUTER_TO_MOVE: 2, OVER: 3 });
export const EVENT = Object.freeze({ PLACED: 1, FLIPPED: 2, PASSED: 3, ENDED: 4 });
export const VERDICT = Object.freeze({ LOSS: 0, DRAW: 1, WIN: 2 });
export const SYMMETRY = Object.freeze({ IDENTITY: 0, ROTATE_180: 2 });
export const ERROR = Object.freeze({ OCCUPIED: 20, FLIPS_NOTHING: 21, MUST_PASS: 22, SAVE_NEWER: 61 });

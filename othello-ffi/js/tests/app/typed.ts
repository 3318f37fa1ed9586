import { type Event, Match, OthelloError, review, search } from "othello-engine";
import type { OthelloBoard } from "othello-engine/board";

const match = new Match({ white: 7, seed: 7, clock: { time: 60_000 } });
export const events: Event[] = [...match.play("f5"), ...(await match.playComputer({ now: () => 0 }))];
export const score: number = (await search(match, { time: 10, onProgress: ({ depth }) => depth + 1 })).score;
export const isBlunder: boolean = (await review(match)).moves.some(({ grade }) => grade === "blunder");
export const isTaken = (error: unknown): boolean => error instanceof OthelloError && error.code === "occupied";
export const draw = (board: OthelloBoard): number[] => board.show(match.state(), events);

// @ts-expect-error There is no such tier.
new Match({ white: "grandmaster" });
// @ts-expect-error A move is a string.
match.play(37);
// @ts-expect-error There is no such field.
match.state().trun;

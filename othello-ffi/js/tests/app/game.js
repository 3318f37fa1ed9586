/** Plays the first legal move each turn against Strong, and says how it ended. */
export async function play({ Match }) {
  const match = new Match({ white: "strong", seed: 7 });
  for (let state = match.state(); state.status !== "over"; state = match.state()) {
    if (state.status === "computer_to_move") await match.playComputer();
    else match.play(state.playable[0]);
  }
  return `${match.state().verdict} ${match.state().transcript}`;
}

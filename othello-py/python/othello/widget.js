// The view of `othello.widget.Board`. The element's own source comes before it.

export default {
  render({ model, el }) {
    const board = document.createElement("othello-board");
    const bar = document.createElement("div");
    const status = document.createElement("output");
    board.style.maxWidth = "26rem";
    Object.assign(bar.style, { display: "flex", gap: "6px", alignItems: "center", marginTop: "6px" });
    for (const [sign, label, plies] of [
      ["«", "Start", -128],
      ["‹", "Previous", -1],
      ["›", "Next", 1],
      ["»", "End", 128],
    ]) {
      const button = Object.assign(document.createElement("button"), { textContent: sign, ariaLabel: label });
      Object.assign(button.style, { minWidth: "36px", minHeight: "32px" });
      button.addEventListener("click", () => model.send({ step: plies }));
      bar.append(button);
    }
    bar.append(status);
    el.append(board, bar);
    board.addEventListener("move", ({ detail }) => model.send({ move: detail.square }));
    // Otherwise the notebook takes the arrows to choose a cell.
    el.dataset.lmSuppressShortcuts = "true";

    const draw = () => {
      board.state = model.get("picture");
      status.textContent = model.get("picture").caption;
    };
    model.on("change:picture", draw);
    draw();
    return () => model.off("change:picture", draw);
  },
};

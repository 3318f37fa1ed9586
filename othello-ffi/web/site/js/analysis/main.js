// The analysis page.

/** @import {Move} from "../../othello-engine/index.js" */
/** @import {Status} from "../shared/status.js" */
/** @import {Node} from "./tree.js" */
import { formatRecord, OthelloError, Position, winChance } from "../../othello-engine/index.js";
import { board, onSquare } from "../shared/board.js";
import { joined, t } from "../shared/language.js";
import { linkTo } from "../shared/link.js";
import { forecast, openingName, refusalText } from "../shared/names.js";
import { warn } from "../shared/notice.js";
import { append, find, isForGame, onClick, onKeys, setAvailable, setText } from "../shared/page.js";
import { offerPaste, readGame } from "../shared/paste.js";
import { showPlayers } from "../shared/players.js";
import { ask } from "../shared/question.js";
import { say } from "../shared/status.js";
import { Coach } from "./coach.js";
import { listTree } from "./moves.js";
import { Scores } from "./scores.js";
import { SetUp } from "./set-up.js";
import { onRow, showTable } from "./table.js";
import { Work } from "./work.js";

class AnalysisPage {
  #work = Work.restored();
  #scores = new Scores(() => this.#render());
  #coach = new Coach(() => this.#render());
  #setUp = new SetUp(
    () => this.#refresh(),
    (start) => this.#replace(new Work({ record: { start } })),
  );
  /** @type {Status | undefined} It stands in for the status until the next step. */
  #remark;

  start() {
    const flip = () => find("#flip").setAttribute("aria-pressed", String(board.toggleAttribute("flipped")));
    onSquare((square) => (this.#setUp.position ? this.#setUp.change(square) : this.#play(square)));
    onRow((move) => this.#play(move));
    // After a tap the arrows step through the game. Tab still leads to the board's own cursor.
    board.addEventListener("click", ({ detail }) => detail > 0 && board.blur());
    const steps = { "#first": "Home", "#previous": "ArrowLeft", "#next": "ArrowRight", "#last": "End" };
    for (const [button, key] of Object.entries(steps)) onClick(button, () => this.#step(key));
    addEventListener("keydown", (event) => isForGame(event) && this.#step(event.key) && event.preventDefault());
    onKeys({ f: flip });
    onClick("#flip", flip);
    onClick("#promote", () => this.#edit(() => this.#work.node.promote()));
    onClick("#delete", () => this.#delete());
    onClick("#new", () => this.#replace(new Work({ record: {} })));
    onClick("#set-up", () => this.#setUp.show(this.#work.node.position));
    onClick("#save", () => this.#saveFile());
    onClick("#copy-link", () => this.#copyLink());
    offerPaste((record) => this.#replace(new Work({ record })), { needsMoves: false });
    addEventListener("hashchange", () => this.#followLink());
    this.#refresh();
    void this.#followLink();
  }

  /** A link has a `record` as JSON, or a `game` in any text format. */
  async #followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    const [json, text, at] = ["record", "game", "at"].map((name) => link.get(name));
    if (json === null && text === null) return;
    try {
      const record = json === null ? await readGame(text ?? "") : JSON.parse(json);
      if (typeof record === "string") return warn(t("bad-link", { reason: record }));
      const work = new Work({ record, path: at ? at.split(".").map(Number) : [] });
      if (at === null) work.node = work.root.line.at(-1) ?? work.root;
      // Otherwise a reload would put the link's game in place of the work done since.
      history.replaceState(history.state, "", location.pathname + location.search);
      this.#replace(work);
    } catch (error) {
      warn(t("bad-link", { reason: error instanceof OthelloError ? refusalText(error) : "" }));
    }
  }

  /** @param {Work} work */
  #replace(work) {
    const replace = () => {
      this.#work = work;
      work.save();
      this.#setUp.show(null);
      scrollTo(0, 0);
    };
    if (this.#work.isEdited)
      ask({ title: t("replace-question"), detail: t("replace-detail"), yes: t("replace") }, replace);
    else replace();
  }

  /**
   * Says whether the key is one that steps.
   * @param {string} key
   */
  #step(key) {
    const { root, node } = this.#work;
    const siblings = node.parent?.children ?? [];
    /** @type {Record<string, Node | undefined>} */
    const targets = {
      Home: root,
      ArrowLeft: node.parent,
      ArrowRight: node.children[0],
      End: node.line.at(-1),
      ArrowUp: siblings[siblings.indexOf(node) - 1],
      ArrowDown: siblings[siblings.indexOf(node) + 1],
    };
    if (this.#setUp.position || !Object.hasOwn(targets, key)) return false;
    if (targets[key]) this.#goTo(targets[key]);
    return true;
  }

  /** @param {Node} node */
  #goTo(node) {
    this.#work.node = node;
    this.#work.save();
    this.#refresh();
  }

  /** @param {Move} move */
  #play(move) {
    const { node } = this.#work;
    try {
      const isNew = !node.children.some((child) => child.move === move);
      const next = node.play(move);
      this.#work.isEdited ||= isNew;
      this.#goTo(next);
    } catch (error) {
      if (!(error instanceof OthelloError)) throw error;
      board.flash(move);
      this.#tell({ message: refusalText(error), isRefusal: true });
    }
  }

  /** @param {() => void} change */
  #edit(change) {
    if (!this.#work.node.parent) return;
    change();
    this.#work.isEdited = true;
    this.#goTo(this.#work.node);
  }

  #delete() {
    const { node } = this.#work;
    const remove = () =>
      this.#edit(() => {
        node.remove();
        this.#work.node = node.parent ?? node;
      });
    if (node.parent && node.children.length > 0)
      ask({ title: t("delete-question"), detail: "", yes: t("delete") }, remove);
    else remove();
  }

  async #saveFile() {
    const work = this.#work;
    const record = work.record;
    try {
      const href = URL.createObjectURL(
        new Blob([await formatRecord(record, "pgn")], { type: "application/x-chess-pgn" }),
      );
      const link = append(document.body, "a", { href, download: "analysis.pgn" });
      link.click();
      link.remove();
      work.isEdited &&= JSON.stringify(work.record) !== JSON.stringify(record);
      if (work === this.#work) work.save();
    } catch (error) {
      if (!(error instanceof OthelloError)) throw error;
      this.#tell({ message: refusalText(error), isRefusal: true, retry: () => this.#saveFile() });
    }
  }

  async #copyLink() {
    const link = linkTo(this.#work.record, this.#work.node.path);
    try {
      await navigator.clipboard.writeText(link);
      setText("#copied", t("link-copied"));
    } catch {
      history.replaceState(history.state, "", link);
      setText("#copied", t("link-in-bar"));
    }
  }

  /** @param {Status} remark */
  #tell(remark) {
    this.#remark = remark;
    this.#render();
  }

  /** For when the position on the board is another. */
  #refresh() {
    const { root, node } = this.#work;
    const studied = this.#setUp.position ? null : node;
    this.#remark = undefined;
    this.#scores.search(studied?.position ?? null);
    this.#coach.ask(studied);
    listTree(root, node, (chosen) => this.#goTo(chosen));
    setText("#opening", openingName(studied?.game.opening() ?? null));
    setText("#comment", node.notes.comment ?? "");
    setText("#copied", "");
    for (const button of ["#first", "#previous", "#delete"]) setAvailable(button, Boolean(studied?.parent));
    for (const button of ["#next", "#last"]) setAvailable(button, Boolean(studied?.children.length));
    setAvailable("#promote", node.path.some(Boolean));
    this.#render();
  }

  #render() {
    const [{ node, source }, { rows }, { advice }] = [this.#work, this.#scores, this.#coach];
    const position = new Position(this.#setUp.position ?? node.position);
    const study = { playable: position.legalMoves(), lastSquare: node.move, scores: rows, lit: advice.lit };
    board.state = { position: position.toString(), ...(this.#setUp.position ? {} : study) };
    showPlayers(
      (color) => source[color] || t(color),
      position.toString(),
      position.isGameOver() ? null : position.turn(),
    );
    showTable(rows, advice.book ?? []);
    setText("#verdict", advice.verdict ?? "");
    setText("#advice", advice.hint ?? "");
    find("#coach").dataset.grade = advice.grade ?? "";
    say(this.#remark ?? this.#status(position));
  }

  /** @type {(position: Position) => Status} */
  #status(position) {
    const [outcome, [best], turn] = [position.outcome(), this.#scores.rows, position.turn()];
    const failed = [this.#scores.job, this.#coach.job].find(({ stage }) => stage === "failed");
    if (this.#setUp.position) return { message: t("setting-up") };
    if (failed) return { message: t("analysis-stuck"), detail: failed.report.detail, retry: () => this.#refresh() };
    if (outcome) return { message: t("final-score", { tally: `${outcome.blackDiscs}–${outcome.whiteDiscs}` }) };
    const message = t(position.mustPass() ? "had-to-pass" : "to-move", { name: t(turn) });
    if (!best) return { ...this.#scores.job.report, message };
    const count = Math.round(100 * winChance(best.score, position.board().filter((disc) => !disc).length));
    const blackScore = turn === "black" ? best.score : -best.score;
    return { message, detail: joined(forecast(blackScore, best.error === 0), t("chance", { color: t(turn), count })) };
  }
}

new AnalysisPage().start();

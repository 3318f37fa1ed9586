// The tree of moves as buttons.

/** @import {Node} from "./tree.js" */
import { t } from "../shared/language.js";
import { append, find } from "../shared/page.js";

/**
 * @param {Node} root
 * @param {Node} current
 * @param {(node: Node) => void} onChoose
 */
export function listTree(root, current, onChoose) {
  const list = find("#tree");
  const hadFocus = list.contains(document.activeElement);

  /** @type {(holder: Element, first: Node | undefined) => void} */
  function addLine(holder, first) {
    for (const node of first?.line ?? []) {
      const isCurrent = node === current;
      const button = append(holder, "button", {
        type: "button",
        "aria-current": String(isCurrent),
        tabindex: isCurrent ? "0" : "-1",
      });
      button.dataset.color = node.position.endsWith("O") ? "black" : "white";
      if (node.move !== "pass") append(button, "small", {}).textContent = `${node.number} `;
      button.append(
        node.move === "pass" ? t("pass") : node.move + node.notes.marks.filter((mark) => /^[?!]+$/.test(mark)).join(""),
      );
      button.addEventListener("click", () => onChoose(node));
      const others = node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
      for (const other of others) addLine(append(holder, "div", { role: "group" }), other);
    }
  }

  list.replaceChildren();
  addLine(list, root.children[0]);
  const shown = list.querySelector('[aria-current="true"]');
  if (!(shown instanceof HTMLElement)) return;
  // Only the list scrolls, since the board must stay where it is.
  list.scrollTop = shown.offsetTop - (list.clientHeight - shown.offsetHeight) / 2;
  if (hadFocus) shown.focus({ preventScroll: true });
}

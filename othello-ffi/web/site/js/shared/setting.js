import { read, write } from "./storage.js";

/** A group of radio buttons, a list or a slider that remembers its value. Junk in storage leaves it as it is. */
export class Setting {
  #name;
  #controls;

  /**
   * @param {string} name The controls' name, and the key in storage.
   * @param {() => void} onChange Called for the player's own changes.
   */
  constructor(name, onChange) {
    this.#name = name;
    this.#controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...document.getElementsByName(name)]);
    this.refresh();
    for (const control of this.#controls) {
      // After a tap or a mouse click, the arrows are meant for the board.
      if (control.type === "radio") {
        control.addEventListener("click", (event) => event instanceof UIEvent && event.detail > 0 && control.blur());
      }
      control.addEventListener("input", () => {
        write(name, control.value);
        onChange();
      });
    }
  }

  get value() {
    return this.#controls.find((control) => control.type !== "radio" || control.matches(":checked"))?.value ?? "";
  }

  /** @param {string} value */
  set(value) {
    this.show(value);
    write(this.#name, value);
  }

  /** Takes up what another tab has chosen. */
  refresh() {
    this.show(read(this.#name));
  }

  /** @param {string | null} value */
  show(value) {
    for (const control of this.#controls) {
      if (control instanceof HTMLInputElement && control.type === "radio") {
        if (control.value === value) control.checked = true;
      } else if (value !== null) {
        const before = control.value;
        control.value = value;
        if (control.value !== value) control.value = before;
      }
    }
  }
}

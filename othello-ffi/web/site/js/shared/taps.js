// A second tap was meant for what was there before the first, so it counts only on a control that is made for repeating.

/** Some touch screens count every tap as a first one. These tell a second by its time and place. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let last = { x: 0, y: 0, time: -Infinity, control: /** @type {Element | null} */ (null) };
let isSecondTouch = false;

/** @type {(event: Event) => Element | null} */
const repeating = ({ target }) => (target instanceof Element ? target.closest("[data-repeats], textarea, code") : null);

addEventListener(
  "pointerdown",
  (event) => {
    const { x, y, timeStamp: time, pointerType } = event;
    const isNear = time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    isSecondTouch = pointerType === "touch" && isNear;
    last = { ...last, x, y, time };
  },
  { capture: true },
);

// A list opens as the button goes down.
for (const type of /** @type {const} */ (["mousedown", "click"])) {
  addEventListener(
    type,
    (event) => {
      const control = repeating(event);
      const isSecond = event.detail > 1 || (event.detail > 0 && isSecondTouch);
      if (!isSecond) last.control = control;
      if (!isSecond || (control && control === last.control)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

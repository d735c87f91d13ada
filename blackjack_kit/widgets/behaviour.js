// What ipywidgets cannot do from Python. Every panel carries this, and the first installs it.
(() => {
  const page = document.documentElement;
  if (page.hasAttribute("data-bj-behaviour")) return;
  page.setAttribute("data-bj-behaviour", "");

  /** @type {(node: EventTarget | null, selector: string) => HTMLElement | null} */
  const around = (node, selector) => (node instanceof Element ? node.closest(selector) : null);

  /** Listens ahead of the notebook, to events inside a panel.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type], target: Element, panel: HTMLElement) => void} handle */
  function listen(type, handle) {
    /** @param {WindowEventMap[Type]} event */
    const filter = (event) => {
      const panel = around(event.target, ".bj");
      if (panel && event.target instanceof Element) handle(event, event.target, panel);
    };
    window.addEventListener(type, filter, true);
  }

  // Keys stay in the panel, except the one that saves the notebook.

  /** @param {Event} event */
  const stop = (event) => event.stopPropagation();

  listen("keydown", (event, target, panel) => {
    const command = event.ctrlKey || event.metaKey;
    const saving = command && event.key.toLowerCase() === "s";
    target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
    if (!saving) panel.addEventListener("keydown", stop, { once: true });
    else panel.removeEventListener("keydown", stop);
    // A browser would take Shift+Enter as a press of the focused button.
    const runsACell = event.key === "Enter" && (command || event.shiftKey || event.altKey);
    if (runsACell && !target.matches("textarea")) event.preventDefault();
    const grid = around(target, ".bj-cells");
    if (grid) moveInGrid(event, [...grid.querySelectorAll("button")], target);
  });

  /** @type {(event: KeyboardEvent, cells: HTMLElement[], from: Element) => void} */
  function moveInGrid(event, cells, from) {
    if (event.key === "Tab") {
      // From the grid's first or last cell, the browser's own Tab leaves it.
      cells.at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
      return;
    }
    const width = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
    const place = cells.findIndex((cell) => cell === from);
    const [left, right] = [place % width, width - 1 - (place % width)];
    const step = new Map([
      ["ArrowUp", -width],
      ["ArrowDown", width],
      ["ArrowLeft", left && -1],
      ["ArrowRight", right && 1],
      ["Home", -left],
      ["End", right],
    ]).get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    cells[place + step]?.focus();
  }

  // A box sends its text once, just ahead of the Enter or the click that uses it. Left to itself,
  // ipywidgets holds keystrokes back while the kernel is busy, and lets that Enter overtake them.

  const ENTRY = "input[type=text], textarea:not(.bj-writing *)"; // Writing is saved as it is typed.
  /** @param {HTMLElement} panel */
  function sendText(panel) {
    for (const box of panel.querySelectorAll(ENTRY)) box.dispatchEvent(new Event("change", { bubbles: true }));
  }

  listen("input", (event, target) => target.matches(ENTRY) && stop(event));
  listen("change", (event, target) => event.isTrusted && target.matches(ENTRY) && stop(event));
  listen("keydown", (event, target, panel) => event.key === "Enter" && target.matches("input") && sendText(panel));
  listen("click", (_, target, panel) => target.matches("button") && sendText(panel));
  // Where figures follow a box with no button, they must not lag behind what it shows.
  listen("focusout", (_, target, panel) => target.matches(".bj-sent-on-leaving input") && sendText(panel));

  // A double click acts once, whatever has come under the pointer for its second half.

  let firstWasOnce = false;
  // The second press would take the focus from the button that it has been handed to.
  listen("mousedown", (event) => event.detail > 1 && firstWasOnce && event.preventDefault());
  listen("click", (event, target) => {
    const once = around(target, ".bj-once") !== null;
    if (event.detail > 1 && (once || firstWasOnce)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    firstWasOnce = once;
    if (target.matches("button")) reveal(target);
  });

  // The stage, which is the felt with its buttons and words, stays in view while it is played.

  let pressing = false;
  let revealUntil = 0;
  const resizes = new ResizeObserver(([{ target }]) => {
    if (performance.now() < revealUntil) target.scrollIntoView({ block: "nearest" });
  });

  /** Observing reports the stage at once, and again as the kernel's answer changes its size.
   * @param {Element} control */
  function reveal(control) {
    const stage = around(control, ".bj-stage");
    resizes.disconnect();
    revealUntil = performance.now() + 3000;
    if (stage) resizes.observe(stage);
  }

  // Scrolling between a press and its release would lose the click.
  listen("focusin", (_, target) => pressing || !target.matches("button") || reveal(target));
  window.addEventListener("wheel", () => resizes.disconnect(), { capture: true, passive: true });
  for (const type of ["pointerup", "pointercancel", "keydown"]) {
    window.addEventListener(type, () => (pressing = false), true);
  }

  // Pressing something that is greyed out says why.

  listen("pointerdown", (_, target, panel) => {
    pressing = true;
    panel.tabIndex = -1; // A click between controls then leaves the keyboard in the panel.
    const control = around(target, "button:disabled, label:has(input:disabled)");
    const why =
      control?.title.split("\n")[0] ||
      around(control, ".bj-row")?.querySelector(".bj-why")?.textContent;
    document.querySelector(".bj-bubble")?.remove();
    if (!control || !why) return;
    const [at, origin] = [control.getBoundingClientRect(), panel.getBoundingClientRect()];
    const bubble = Object.assign(document.createElement("div"), { className: "bj-bubble" });
    Object.assign(bubble, { textContent: why, role: "status" });
    panel.append(bubble);
    const zoom = origin.width / panel.offsetWidth; // On a slide, it is not 1.
    const left = Math.min((at.left - origin.left) / zoom, panel.offsetWidth - bubble.offsetWidth);
    bubble.style.top = `${(at.bottom - origin.top) / zoom + 4}px`;
    bubble.style.left = `${left}px`;
    setTimeout(() => bubble.remove(), 4000);
  });

  // Cues: which controls are greyed out or hidden, and where the focus goes. See cues.py.

  /** @typedef {{disabled?: boolean, title?: string, display?: string, visibility?: string}} Cue */
  /** For each panel, how many requests for the focus have been met.
   * @type {WeakMap<Element, number>} */
  const handed = new WeakMap();

  /** @param {Element} panel */
  function followCues(panel) {
    const text = panel.querySelector("bj-cues")?.getAttribute("data-cues");
    if (!text) return;
    /** @type {{parts: Record<string, Cue>, focus: [string, number]}} */
    const { parts, focus } = JSON.parse(text);
    /** @type {(name: string) => HTMLElement | null} */
    const find = (name) => panel.querySelector(`.${name}`);
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[class*='bj-cue-']"))) {
      // A new control arrives ahead of its cue. Shown meanwhile, it could take the focus and lose it.
      const cue = parts[part.className.match(/bj-cue-\d+/)?.[0] ?? ""] ?? { display: "none" };
      const { disabled = false, title = "", display = "", visibility = "" } = cue;
      change(part.style, { display, visibility });
      const control = part.matches("button") ? part : part.querySelector(":scope > label > input");
      if (control) change(control, control === part ? { disabled, title } : { disabled });
    }
    // A table that is only being shown again takes no focus.
    const [next, count] = focus;
    if (!handed.has(panel)) handed.set(panel, count);
    if (handed.get(panel) === count || !find(next)) return;
    handed.set(panel, count);
    find(next)?.focus();
  }

  /** Setting a value that has not changed would still wake the observer below.
   * @type {(target: object, values: object) => void} */
  function change(target, values) {
    for (const [key, value] of Object.entries(values)) {
      if (Reflect.get(target, key) !== value) Reflect.set(target, key, value);
    }
  }

  // Controls can be drawn after their cues have come, and ipywidgets resets one that it redraws.
  const redraws = new MutationObserver((records) => {
    const controls = records.filter(({ target }) => !around(target, ".widget-html"));
    for (const panel of new Set(controls.map(({ target }) => around(target, ".bj")))) {
      if (panel) followCues(panel);
    }
  });

  class CuesElement extends HTMLElement {
    connectedCallback() {
      const panel = this.closest(".bj");
      if (!panel) return;
      const attributeFilter = ["class", "disabled", "style", "title"];
      redraws.observe(panel, { subtree: true, childList: true, attributeFilter });
      followCues(panel);
    }
  }
  customElements.define("bj-cues", CuesElement);

  // Names for screen readers. The style sheet gives these parts an animation, to report them.

  /** @param {Element} part */
  function appeared(part) {
    if (part.matches(".noUi-handle")) {
      part.ariaLabel = around(part, ".widget-slider")?.querySelector("label")?.textContent ?? "";
    } else if (part.matches(".bj-cells:not([role])")) {
      const name = () => {
        for (const cell of part.querySelectorAll("button")) {
          cell.ariaLabel = `${cell.title}: ${cell.textContent}`;
        }
      };
      Object.assign(part, { role: "group", ariaLabel: "Strategy chart. Arrow keys move." });
      new MutationObserver(name).observe(part, { childList: true, subtree: true });
      name();
    }
  }

  listen("animationstart", (_, target, panel) => {
    appeared(target);
    if (target.matches(".bj-error") && panel.contains(document.activeElement)) {
      target.scrollIntoView({ block: "nearest" });
    }
  });
  document.querySelectorAll(".bj .noUi-handle, .bj-cells").forEach(appeared);
})();

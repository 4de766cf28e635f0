// The on-screen keypad. It types into the number field of its [data-keypad] that was last touched.

const EDITS = {
  erase: (text) => text.slice(0, -1),
  clear: () => "",
  sign: (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`),
};

for (const area of document.querySelectorAll("[data-keypad]")) {
  const order = (field) => Number(field.closest("[data-order]")?.dataset.order ?? Infinity);
  const all = [...area.querySelectorAll("input.number")].sort((a, b) => order(a) - order(b) || 0);
  const shown = () => all.filter((field) => field.offsetParent && !field.closest("details:not([open])"));
  let current = all[0];

  const focusNext = () => {
    const fields = shown();
    fields[(fields.indexOf(current) + 1) % fields.length].focus();
  };

  for (const field of all) {
    field.inputMode = "none"; // Or the tablet's own keyboard would cover the keypad.
    field.addEventListener("focus", () => (current = field));
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && all.length > 1) {
        event.preventDefault();
        focusNext();
      }
    });
  }
  current.focus({ preventScroll: true });

  const keypad = area.querySelector(".keypad");
  keypad.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the caret in the field.
  keypad.addEventListener("click", (event) => {
    const key = event.target.dataset.key;
    if (!key) return;
    if (key === "next" || !shown().includes(current)) return focusNext();
    current.value = EDITS[key]?.(current.value) ?? current.value + key;
    current.focus({ preventScroll: true });
    current.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

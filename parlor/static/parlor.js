// Conveniences only. The server works out every figure that is saved.

const each = (selector, root = document) => [...root.querySelectorAll(selector)];
const yen = (amount) => `${amount < 0 ? "-" : ""}¥${Math.abs(amount).toLocaleString("en")}`;
const typedNumber = (field) => Number(field.value.normalize("NFKC").replace(/[,¥円\s]/g, "") || NaN);

// Counted from the server's figure, because a tablet's own clock may be wrong.
function showElapsedMinutes() {
  for (const clock of each("[data-elapsed]")) {
    clock.startedAt ??= Date.now() - 1000 * clock.dataset.elapsed;
    clock.textContent = Math.floor((Date.now() - clock.startedAt) / 60000);
  }
}

function showWorkedOutScore() {
  for (const field of each("#sheet .score input")) {
    field.placeholder = document.querySelector(`[data-field="${field.name}"]`)?.dataset.score ?? "";
  }
}

function showBasketTotal() {
  for (const form of each("[data-basket]")) {
    const amounts = each("[data-price]", form).map(
      (row) => row.dataset.price * (typedNumber(row.querySelector("input")) || 0),
    );
    const total = amounts.reduce((sum, amount) => sum + amount, 0);
    form.elements.expected_total.value = total;
    form.querySelector("#total").textContent = yen(total);
  }
}

function showDifferences() {
  for (const output of each("[data-difference]")) {
    const fields = output.form.elements;
    const difference = typedNumber(fields[output.dataset.difference]) - typedNumber(fields[output.dataset.from]);
    output.textContent = Number.isNaN(difference) ? "–" : yen(difference);
    output.classList.toggle("minus", difference < 0);
  }
}

function refresh() {
  showElapsedMinutes();
  showWorkedOutScore();
  showBasketTotal();
  showDifferences();
}

refresh();
setInterval(showElapsedMinutes, 5000);
document.addEventListener("input", refresh);
document.addEventListener("htmx:afterSwap", refresh);

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  const field = target.parentElement.querySelector("input");
  field.value = Math.max(0, (typedNumber(field) || 0) + Number(target.dataset.step)) || "";
  refresh();
});

document.addEventListener("click", ({ target }) => target.matches("[data-print]") && window.print());
document.addEventListener("change", ({ target }) => target.closest("[data-submit-on-change]")?.submit());

// Enter in a quantity would otherwise press the first button, and take the sale as paid in cash.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".stepper input")) event.preventDefault();
});

const offline = document.getElementById("offline");
document.addEventListener("htmx:sendError", () => (offline.hidden = false));
document.addEventListener("htmx:timeout", () => (offline.hidden = false));
document.addEventListener("htmx:afterOnLoad", ({ detail }) => (offline.hidden = detail.xhr.status < 500));

// A refresh under a finger would swallow the tap, so it waits for the next poll.
let isPressing = false;
document.addEventListener("pointerdown", () => (isPressing = true));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(type, () => (isPressing = false));
}
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (isPressing && detail.target.id === "live") detail.shouldSwap = false;
});

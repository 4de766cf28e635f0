// Conveniences only. The server works out every figure that is saved.

const each = (selector, root = document) => [...root.querySelectorAll(selector)];
const yen = (amount) => `${amount < 0 ? "-" : ""}¥${Math.abs(amount).toLocaleString("en")}`;
const typedNumber = (field) => Number(field.value.normalize("NFKC").replace(/[,¥円\s]/g, "") || NaN);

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
  showWorkedOutScore();
  showBasketTotal();
  showDifferences();
}

refresh();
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

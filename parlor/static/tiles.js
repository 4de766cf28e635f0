// The referee's tile picker. It types into the tile field that was last touched.

const form = document.getElementById("claim");
const { concealed, win_tile: winTile } = form.elements;
const FULL_HAND = 13;
let current;

function choose(field) {
  current?.classList.remove("chosen");
  (current = field).classList.add("chosen");
}

// 1p and 2p are written 12p.
const compact = (text) => text.replace(/([mpsz])(?=\d+\1)/g, "");
const withoutLastTile = (text) => text.trim().replace(/(?<=\d)\d([mpsz])$|\d[mpsz]$|.$/u, "$1");

function handIsFull() {
  const melds = [...form.querySelectorAll("[name^=meld_]")].filter((field) => field.value).length;
  return concealed.value.replace(/\D/g, "").length >= FULL_HAND - 3 * melds;
}

for (const field of form.querySelectorAll(".tiles-typed")) field.addEventListener("focus", () => choose(field));
choose(concealed);

form.querySelector(".picker").addEventListener("click", (event) => {
  const tile = event.target.closest("[data-tile]")?.dataset.tile;
  if (!tile) return;
  if (tile === "erase") {
    if (current === winTile && !winTile.value) choose(concealed);
    current.value = withoutLastTile(current.value);
  } else if (current === winTile || tile === "*") {
    winTile.value = tile;
  } else {
    current.value = compact(current.value + tile);
    if (current === concealed && handIsFull()) choose(winTile);
  }
  form.dispatchEvent(new Event("input"));
});

// Sends forms that change something, on Wi-Fi that comes and goes.
// Such a form has a key that makes it count once, so it is safe to send until the server answers.

const RETRY_MS = 1500;
const GIVE_UP_ON_AN_ATTEMPT_MS = 8000;
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;

const offline = document.getElementById("offline");
const retrying = document.getElementById("retrying");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const sending = new Set(); // Forms, sent one at a time in the order that they were tapped.
let turn = Promise.resolve();
let isHandedToTheBrowser = false;

async function sendUntilAnswered(url, body) {
  for (;;) {
    const signal = AbortSignal.timeout?.(GIVE_UP_ON_AN_ATTEMPT_MS);
    const response = await fetch(url, { method: "POST", body, signal, headers: { "X-Sender": "1" } }).catch(() => null);
    if (response && ![502, 503, 504].includes(response.status)) return response;
    offline.hidden = retrying.hidden = false;
    await pause(RETRY_MS);
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  // Not form.method, which a field called "method" takes over.
  if (form.getAttribute("method") !== "post" || isHandedToTheBrowser) return;
  if (sending.has(form)) return event.preventDefault();
  sending.add(form);
  if (!form.elements.key) return;
  event.preventDefault();
  const body = new FormData(form);
  if (submitter?.name) body.append(submitter.name, submitter.value);
  submitter?.setAttribute("aria-busy", "true");
  const ownTurn = (turn = turn.then(async () => {
    const response = await sendUntilAnswered(form.action, body);
    if (response.status === 204 && form.matches("[data-draft]")) sessionStorage.removeItem(draftName);
    if (turn !== ownTurn) return;
    if (response.status === 204) return location.assign(response.headers.get("Location"));
    // It was refused and nothing changed. Sent again the ordinary way, it comes back with its errors.
    isHandedToTheBrowser = true;
    form.requestSubmit(submitter);
  }));
});

// So that Back never asks to send a form again.
history.replaceState(null, "");
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A page can load between the two halves of a double tap, and put another button under the finger.
const thisPage = Math.random();
document.addEventListener(
  "click",
  (event) => {
    const tap = { page: thisPage, at: Date.now(), x: event.clientX, y: event.clientY };
    const last = JSON.parse(sessionStorage.lastTap ?? "{}");
    const isEcho =
      last.page !== thisPage &&
      tap.at - last.at < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PIXELS;
    // Following a link now would swap a form that is still being sent for the browser's error page.
    const isDeadLink = !offline.hidden && event.target.closest("a[href]");
    if ((isEcho && event.detail) || isDeadLink) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      sessionStorage.lastTap = JSON.stringify(tap);
    }
  },
  { capture: true },
);

// A page that does not poll finds out for itself when the server is back.
async function untilConnected() {
  offline.hidden = false;
  while (!offline.hidden) {
    await pause(RETRY_MS);
    if (await fetch("/healthz").then(({ ok }) => ok, () => false)) offline.hidden = true;
  }
}
for (const type of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(type, async ({ detail }) => {
    if (offline.hidden) await untilConnected();
    if (offline.hidden && detail.elt.matches("form")) {
      for (const type of ["input", "change"]) detail.elt.dispatchEvent(new Event(type)); // Its preview is overdue.
    }
  });
}

// A live page is not refreshed under a finger, nor over a form that is in use. The next poll does it.
let isPressing = false;
document.addEventListener("pointerdown", () => (isPressing = true));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(type, () => (isPressing = false));
}
document.addEventListener("input", ({ target }) => target.form?.classList.add("in-use"));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id !== "live") return;
  const inUse = detail.target.querySelector("form:not([hx-preserve]):is(.in-use, :has(:is(input, select):focus))");
  if (isPressing || sending.size || inUse) detail.shouldSwap = false;
});

// What is typed in a [data-draft] form is still there after leaving the page and coming back.
const draftName = `draft ${location.pathname}`;
for (const form of document.querySelectorAll("[data-draft]")) {
  const fields = [...form.querySelectorAll("input:not([type=hidden])")];
  const isTick = (field) => ["radio", "checkbox"].includes(field.type);
  const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
  const stateOf = (field) => (isTick(field) ? "checked" : "value");
  const draft = JSON.parse(sessionStorage[draftName] ?? "{}");
  for (const field of fields) field[stateOf(field)] = draft[nameOf(field)] ?? field[stateOf(field)];
  form.addEventListener("input", () => {
    sessionStorage[draftName] = JSON.stringify(Object.fromEntries(fields.map((each) => [nameOf(each), each[stateOf(each)]])));
  });
  if (sessionStorage[draftName]) addEventListener("load", () => form.dispatchEvent(new Event("input")));
}

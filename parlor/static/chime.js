// Rings once for each order, call or result that arrives from a table.

const NOTES_HZ = [880, 660];
const NOTE_SECONDS = 0.3;
let audio;

function ring() {
  audio ??= new AudioContext();
  audio.resume(); // A browser allows sound only after the page has been touched.
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}

function ringIfNew() {
  const badge = document.getElementById("queue-badge");
  if (!badge) return;
  const waiting = badge.dataset.waiting.split(" ").filter(Boolean);
  const heard = JSON.parse(sessionStorage.heard ?? "[]");
  if (waiting.some((name) => !heard.includes(name))) ring();
  sessionStorage.heard = JSON.stringify(waiting);
}

document.addEventListener("htmx:afterSwap", ringIfNew);
document.addEventListener("pointerup", () => (audio ??= new AudioContext()).resume());

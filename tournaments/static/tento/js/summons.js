// Rings and buzzes when a dupla's match is called. Neither needs a secure context.

const BUZZES_MS = [400, 150, 400, 150, 400];
const BEEPS_AT_SECONDS = [0, 0.5, 1];
const BEEP_SECONDS = 0.3;

const currentCall = () => document.querySelector(".ticket").dataset.call;
let knownCall = currentCall();
let speaker;

function ring() {
  // eslint-disable-next-line compat/compat, no-restricted-properties -- an iPhone only rings
  navigator.vibrate?.(BUZZES_MS);
  for (const delay of speaker ? BEEPS_AT_SECONDS : []) {
    const beep = new OscillatorNode(speaker, { frequency: 880 });
    beep.connect(speaker.destination);
    beep.start(speaker.currentTime + delay);
    beep.stop(speaker.currentTime + delay + BEEP_SECONDS);
  }
}

// A browser lets a page sound only after a tap. An iPhone counts "touchend" and "click" as one,
// and suspends the sound again whenever the page is hidden.
function unlockTheSound() {
  speaker ??= new AudioContext();
  speaker.resume();
}

addEventListener("touchend", unlockTheSound);
addEventListener("click", ({ target }) => {
  unlockTheSound();
  if (target.closest("[data-tests-the-ring]")) ring();
});

document.addEventListener("tento:morphed", () => {
  if (currentCall() && currentCall() !== knownCall) {
    document.title = `🔔 ${document.querySelector(".ticket h2").textContent.trim()}`;
    ring();
  }
  knownCall = currentCall();
});

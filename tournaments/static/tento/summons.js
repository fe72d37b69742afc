// Rings and buzzes when a dupla's match is called. Neither needs a secure context.

const called = () => document.querySelector("[data-called]")?.dataset.called;
let known = called();
let speaker;

// A browser lets a page sound only after a touch.
if (known !== undefined) addEventListener("pointerdown", () => (speaker ??= new AudioContext()), { once: true });

document.addEventListener("tento:replaced", () => {
  const isNews = called() && called() !== known;
  known = called();
  if (!isNews) return;
  document.title = `🔔 ${document.querySelector(".ticket h2").textContent}`;
  navigator.vibrate?.([400, 150, 400, 150, 400]);
  for (const delay of speaker ? [0, 0.5, 1] : []) {
    const beep = new OscillatorNode(speaker, { frequency: 880 });
    beep.connect(speaker.destination);
    beep.start(speaker.currentTime + delay);
    beep.stop(speaker.currentTime + delay + 0.3);
  }
});

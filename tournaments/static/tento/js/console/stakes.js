// The console's ladder: shows the chosen value's buttons, and times the answer to a raise.
// Every event comes ready from the server. This only picks which are on screen.

const TICK_MS = 250;
/** The raise that the referee has marked, as { value, dueAt, isAccepted }, or null. */
let raise = null;

const secondsLeft = () => Math.max(0, Math.ceil((raise.dueAt - performance.now()) / 1000));

function stateOfTheAnswer() {
  if (!raise) return "none";
  if (raise.isAccepted) return "accepted";
  return secondsLeft() ? "waiting" : "over";
}

function draw() {
  const form = document.querySelector("#screen [data-stakes]");
  const chosen = form?.querySelector("[name=stake]:checked");
  if (chosen?.value !== raise?.value) raise = null;
  if (!chosen) return;
  const isUnanswered = raise !== null && !raise.isAccepted;
  for (const panel of form.querySelectorAll("[data-stake]")) {
    panel.hidden = panel.dataset.stake !== chosen.value;
  }
  for (const run of form.querySelectorAll("[data-accepted]")) {
    run.value = isUnanswered ? run.dataset.unanswered : run.dataset.accepted;
  }
  markValueForInfractions(isUnanswered ? chosen.dataset.before : chosen.value);
  drawTimer();
}

export function markValueForInfractions(value) {
  for (const link of document.querySelectorAll("[data-with-value]")) {
    const address = new URL(link.href);
    address.searchParams.set("points", value);
    link.href = address;
  }
}

function drawTimer() {
  const timer = document.querySelector("[data-answer]");
  if (!timer) return;
  timer.dataset.answer = stateOfTheAnswer();
  if (!raise) return;
  timer.querySelector(".timer__count").textContent = `${secondsLeft()} s`;
  timer.querySelector("progress").value = secondsLeft();
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("#screen [name=stake]")) return;
  const dueAt = performance.now() + target.form.dataset.answerSeconds * 1000;
  raise = target.dataset.before ? { value: target.value, dueAt, isAccepted: false } : null;
  draw();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-stakes] [data-accept]")) return;
  raise.isAccepted = true;
  draw();
});

draw(); // drafts.js may have restored a value
document.addEventListener("tento:tapped", draw);
document.addEventListener("tento:morphed", draw);
setInterval(() => raise && drawTimer(), TICK_MS);

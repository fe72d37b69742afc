// The console's ladder: shows the chosen value's buttons, and times the answer to a raise.
// Every event comes ready from the server; this only picks which are on screen.

let ticking;

function show(form, answer) {
  const chosen = form.querySelector("[name=stake]:checked");
  for (const panel of form.querySelectorAll("[data-stake]")) panel.hidden = panel.dataset.stake !== chosen.value;
  form.querySelector("[data-answer]").dataset.answer = answer;
  const waiting = answer === "waiting" || answer === "over";
  for (const run of form.querySelectorAll("[data-accepted]")) {
    run.value = waiting ? run.dataset.unanswered : run.dataset.accepted;
  }
  for (const link of document.querySelectorAll("[data-with-value]")) {
    const address = new URL(link.href);
    address.searchParams.set("points", waiting ? chosen.dataset.before : chosen.value);
    link.href = address;
  }
}

function waitForAnswer(form) {
  const due = performance.now() + form.dataset.answerSeconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((due - performance.now()) / 1000));
    form.querySelector(".timer__count").textContent = `${left} s`;
    form.querySelector(".timer progress").value = left;
    if (!left || !form.isConnected) clearInterval(ticking);
    if (!left) show(form, "over");
  };
  show(form, "waiting");
  ticking = setInterval(tick, 250);
  tick();
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-stakes] [name=stake]")) return;
  clearInterval(ticking);
  if (target.dataset.before) waitForAnswer(target.form);
  else show(target.form, "none");
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-stakes] [data-accept]")) return;
  clearInterval(ticking);
  show(target.form, "accepted");
});

// A part of a form with `data-when` is shown only while that field's answer is among its `data-is`.

function answerTo(name, form) {
  return new FormData(form).get(name);
}

/** A choice that is out of sight gives way to the first one in sight. */
function keepChoicesInSight(form) {
  const inSight = (radio) => !radio.closest("[hidden]");
  const radios = [...form.querySelectorAll("[type=radio]")];
  for (const { name } of radios.filter((radio) => radio.checked && !inSight(radio))) {
    const offered = radios.filter((radio) => radio.name === name && inSight(radio));
    const other = offered.find((radio) => radio.defaultChecked) ?? offered[0];
    if (other) other.checked = true;
  }
}

function showWhatApplies(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const applies = part.dataset.is.split(" ").includes(answerTo(part.dataset.when, form));
    part.hidden = !applies && !part.querySelector("[data-form-error]");
  }
  keepChoicesInSight(form);
}

const hasConditions = (form) => Boolean(form?.querySelector("[data-when]"));

// Before the other listeners, which should see the choices that follow from this one.
document.addEventListener(
  "change",
  ({ target }) => {
    if (target.dataset.chooses) document.getElementById(target.dataset.chooses).checked = true;
    if (hasConditions(target.form)) showWhatApplies(target.form);
  },
  { capture: true },
);

// A browser cannot point at a field that is out of sight, and would refuse the form in silence.
document.addEventListener(
  "invalid",
  ({ target }) => {
    target.closest("details")?.setAttribute("open", "");
    target.closest("[data-when]")?.removeAttribute("hidden");
  },
  { capture: true },
);

// After the back button, the answers may not be those that the server showed.
window.addEventListener("pageshow", () => {
  for (const form of [...document.forms].filter(hasConditions)) showWhatApplies(form);
});

// Submitting a form, and knowing which button did. Safari 15 can do neither by itself.

let pressed = null;

// Enter in a field also clicks the form's first button.
function notePress({ target }) {
  pressed = target.closest("button, input");
}
document.addEventListener("click", notePress, { capture: true });

/** Not by `form.method`, which is a field wherever the form has one of that name. */
export const isPosted = (form) => form?.getAttribute("method") === "post";

/** The button that is submitting the form, or null. Ask while the "submit" event runs. */
export function submitterOf(form) {
  return pressed?.form === form && pressed.type === "submit" ? pressed : null;
}

/** Unlike `form.submit()`, this validates and tells the "submit" listeners. */
export function submitForm(form, submitter) {
  // The stand-in below is gone by the time that a listener submits the form again.
  if (submitter?.form === form) return submitter.click();
  const button = document.createElement("button");
  button.hidden = true;
  form.append(button);
  button.click();
  button.remove();
}

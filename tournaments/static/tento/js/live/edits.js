// What the user has typed or chosen in a part of the page, and has not sent yet.

const FIELDS = "input:not([type=hidden], [type=file], [type=password]), select, textarea";

const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

function isEdited(field) {
  if (field.type === "radio") return field.checked && !field.defaultChecked;
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const initial = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
  return Boolean(initial) && !initial.selected;
}

/** By what each one means, since a morph may use an element again for another field. */
function fieldsByName(container) {
  const fields = new Map();
  for (const field of container.querySelectorAll(FIELDS)) {
    const form = field.form?.getAttribute("action");
    let name = [form, field.id, field.name, isTicked(field) && field.value].join();
    while (fields.has(name)) name += "+";
    fields.set(name, field);
  }
  return fields;
}

export function editsIn(container, isWanted = () => true) {
  return [...fieldsByName(container)]
    .filter(([, field]) => isEdited(field) && isWanted(field))
    .map(([name, { value, checked }]) => ({ name, value, checked }));
}

/** Gives the fields that it filled in. A choice that is gone leaves none, and not the first. */
export function restoreEdits(container, edits) {
  const fields = fieldsByName(container);
  const restored = [];
  for (const { name, value, checked } of edits) {
    const field = fields.get(name);
    if (!field || field.disabled) continue;
    if (isTicked(field)) field.checked = checked;
    else if (field.value !== value) field.value = value;
    restored.push(field);
  }
  return restored;
}

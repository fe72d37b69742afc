// The pad's ladder. The chosen value decides which buttons show, and what an infraction costs.

const radiosIn = (pad) => [...pad.querySelectorAll("[name=pad-stake]")];

export function chooseStake(pad, value) {
  const chosen = radiosIn(pad).find((radio) => radio.value === String(value)) ?? radiosIn(pad)[0];
  if (!chosen) return;
  for (const radio of radiosIn(pad)) {
    radio.defaultChecked = radio === chosen;
    radio.checked = radio === chosen;
  }
  for (const buttons of pad.querySelectorAll("[data-pad-stake]")) {
    buttons.hidden = buttons.dataset.padStake !== chosen.value;
  }
  for (const option of pad.querySelectorAll("#pad-points option")) {
    option.defaultSelected = option.value === chosen.value;
    option.selected = option.defaultSelected;
  }
}

/** The server has worked out at which scores a hand starts out worth more. */
export function usualStake(pad, score, target) {
  return JSON.parse(pad.dataset.valuesByScore)[`${score} to ${target}`];
}

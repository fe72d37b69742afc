// No name is cut on the TV. Names wrap, and a box that they overflow gets a smaller `--fit`,
// by which tv.css scales its text.

const SCALES = [0.9, 0.8, 0.72, 0.64, 0.56, 0.48, 0.4, 0.32];

const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

export function fitText() {
  const boxes = [...document.querySelectorAll("[data-fit]")];
  for (const box of boxes) box.style.removeProperty("--fit");
  // A list is shrunk as a whole only if its rows, each shrunk alone, still overflow it.
  const holdsOthers = (box) => box.querySelector("[data-fit]") !== null;
  shrink(boxes.filter((box) => !holdsOthers(box)));
  shrink(boxes.filter(holdsOthers));
}

/** All are measured and then all are set, so that each scale costs one layout. */
function shrink(boxes) {
  let left = boxes;
  for (const scale of SCALES) {
    left = left.filter(overflows);
    for (const box of left) box.style.setProperty("--fit", scale);
  }
}

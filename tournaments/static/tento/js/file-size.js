// A file that is too large is refused here, before it spends a phone's data.

document.addEventListener("change", ({ target }) => {
  const { mostBytes, tooLarge } = target.dataset;
  if (!mostBytes) return;
  target.setCustomValidity(target.files[0]?.size > Number(mostBytes) ? tooLarge : "");
  target.reportValidity();
});

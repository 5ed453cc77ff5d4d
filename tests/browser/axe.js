// Lists axe's violations. It would pass over closed sheets, but only after studying them.
async () => {
  const closed = [...document.querySelectorAll(".sheet:not(:popover-open)")];
  const contents = closed.map((sheet) => [...sheet.childNodes]);
  closed.forEach((sheet) => sheet.replaceChildren());
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const result = await axe.run({ runOnly, iframes: false, preload: false, resultTypes: ["violations"] });
  closed.forEach((sheet, at) => sheet.append(...contents[at]));
  return result.violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`);
};

// Lists what overflows, is clipped, covered, broken or cut off, lies under a notch, is too small or shares an id.
(onTv) => {
  const faults = [];
  const root = document.documentElement;
  const CONTROLS = "button, .button, summary, input, select, textarea";
  const name = (e) => `${e.tagName}.${e.className} "${e.textContent.trim().slice(0, 30)}"`;
  const fontSize = (e) => parseFloat(getComputedStyle(e).fontSize);
  // This runs in old browsers too, which lack checkVisibility(), :has() and :popover-open.
  const isShown = (e) => e.checkVisibility?.() ?? (e.getClientRects().length && !e.closest("details:not([open]) > p"));
  const shownIn = (parent) =>
    [...parent.querySelectorAll("*")].filter((e) => isShown(e) && !e.closest(".unseen, svg, option, .awake"));
  const textsOf = (e) => [...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  function linesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()];
  }

  // What a player must see of an element: all of a control, and otherwise just its own text.
  const inkOf = (e) => (e.matches(CONTROLS) ? [e.getBoundingClientRect()] : textsOf(e).flatMap((t) => linesOf(t)));

  function safeArea() {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.style.position = "fixed";
    for (const side of ["top", "right", "bottom", "left"]) probe.style[side] = `env(safe-area-inset-${side})`;
    const area = probe.getBoundingClientRect();
    probe.remove();
    return area;
  }

  function checkPage() {
    if (!document.querySelector("h1")?.innerText.trim()) faults.push("the page has no headline");
    if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
    if (onTv && root.scrollHeight > root.clientHeight) faults.push("the room page scrolls");
    if (fontSize(root) < 16) faults.push(`the page's text is ${fontSize(root)} px`);
    const ids = [...document.querySelectorAll("[id]")].map((e) => e.id);
    faults.push(...ids.filter((id, at) => ids.indexOf(id) !== at).map((id) => `id used twice: ${id}`));
  }

  function checkBoxes() {
    const stage = document.querySelector(".stage")?.getBoundingClientRect();
    for (const e of shownIn(document.body)) {
      const box = e.getBoundingClientRect();
      if (!box.width || !box.height) continue;
      const floats = e.closest(".sheet, .invitation");
      if (box.left < -1 || box.right > innerWidth + 1) faults.push(`off the side: ${name(e)}`);
      if (onTv && !e.closest(".sheet") && box.bottom > innerHeight + 1) faults.push(`off the bottom: ${name(e)}`);
      if (onTv && !floats && e.closest("#board") && (box.top < stage.top - 1 || box.bottom > stage.bottom + 1)) {
        faults.push(`off the stage: ${name(e)}`);
      }
      // Confetti is clipped on purpose.
      const overhangs = e.matches("input, select, .avatar, .top, .crowd, .moment[data-cue=win]");
      if (e.clientWidth && e.scrollWidth > e.clientWidth + 2 && !overhangs) {
        faults.push(`wider than its box: ${name(e)}`);
      }
      if (!onTv && e.matches("button, .button, summary") && Math.min(box.width, box.height) < 47.5) {
        faults.push(`under 48 px: ${name(e)}`);
      }
    }
  }

  function checkSafeArea() {
    const safe = safeArea();
    if (safe.width === innerWidth) return;
    const lowest = root.scrollHeight - (innerHeight - safe.bottom);
    for (const e of shownIn(document.body).filter((e) => !e.closest(".count"))) {
      const scrolls = !e.closest(".sheet, .moment, #offline");
      const isOutside = (box) =>
        box.left < safe.left - 1 ||
        box.right > safe.right + 1 ||
        (scrolls && (box.top + scrollY < safe.top - 1 || box.bottom + scrollY > lowest + 1));
      if (inkOf(e).some(isOutside)) faults.push(`under the notch or the home bar: ${name(e)}`);
    }
  }

  // A row of Ws is wider than any real word, and may be broken. So may any word when the text is enlarged.
  function checkWords() {
    if (root.style.fontSize) return;
    for (const text of shownIn(document.body).flatMap(textsOf)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}/gu)) {
        // WebKit adds an empty box at the end of the line before a word that follows a hyphen.
        const isBroken = linesOf(text, index, index + word.length).filter((box) => box.width).length > 1;
        if (isBroken && !word.startsWith("WWW")) faults.push(`broken in mid-word: ${word}`);
      }
    }
  }

  const isWithin = (box, x, y) => x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;

  // In a house, everyone has a window inside its walls, between the Head and the door.
  function checkHouse(house, head, members) {
    const [walls, roof, door] = [house, head, house.querySelector(".size")].map((e) => e.getBoundingClientRect());
    for (const row of members) {
      const box = row.getBoundingClientRect();
      const isInside = box.left >= walls.left && box.right <= walls.right;
      if (!isInside || box.top < roof.bottom - 1 || box.bottom > door.top + 1) faults.push(`no window: ${name(row)}`);
    }
  }

  // On a grid, a line runs to each player from the one whose list they are in.
  function checkBoughs(family, members) {
    const ends = [...family.querySelectorAll("path")].map((path) =>
      [0, path.getTotalLength()].map((along) => path.getPointAtLength(along).matrixTransform(path.getScreenCTM())),
    );
    for (const row of members) {
      const parent = row.closest("ul").previousElementSibling;
      const [from, to] = [parent, row].map((e) => e.getBoundingClientRect());
      const isJoined = ends.some(([start, end]) => isWithin(from, start.x, start.y) && isWithin(to, end.x, end.y));
      if (!isJoined) faults.push(`hangs from nobody: ${name(row)}`);
    }
  }

  function checkTrees() {
    for (const family of shownIn(document.body).filter((e) => e.matches(".family"))) {
      const [head, ...members] = [...family.querySelectorAll(".member")];
      for (const each of onTv && innerHeight === 720 ? family.querySelectorAll(".named > bdi, bdi.named") : []) {
        if (fontSize(each) < 20) faults.push(`under 20 px: ${name(each)}`);
      }
      if (family.matches(".house")) checkHouse(family, head, members);
      else if (family.querySelector("svg")?.getClientRects().length) checkBoughs(family, members);
      else checkIndented(members);
    }
  }

  // In an indented tree, every player but the Head hangs from a line that starts under the one who adopted them.
  function checkIndented(members) {
    for (const row of members) {
      const elbow = getComputedStyle(row.parentElement, "::before");
      if (!parseFloat(elbow.borderBottomWidth)) faults.push(`no line: ${name(row)}`);
    }
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  function checkCovered(elements) {
    const inks = elements.map((e) => [e, inkOf(e)]);
    for (const cover of elements.filter((e) => e.matches(`${CONTROLS}, .invitation`))) {
      const box = cover.getBoundingClientRect();
      for (const [e, ink] of inks) {
        if (cover.contains(e) || !ink.some((each) => overlap(box, each))) continue;
        faults.push(`one covers the other: ${name(e)} and ${name(cover)}`);
      }
    }
  }

  // A phone scrolls, so something may pass under its buttons. On a TV it would stay there.
  function checkTv() {
    if (onTv) checkCovered(shownIn(document.body).filter((e) => !e.closest(".sheet, .moment, .count, #toast")));
  }

  function checkScores() {
    if (!onTv || innerHeight !== 720) return;
    for (const e of shownIn(document.body).filter((e) => e.matches(".prize-giving bdi, .scoreboard bdi"))) {
      if (fontSize(e) < 20) faults.push(`under 20 px: ${name(e)}`);
    }
  }

  function checkSheet(sheet) {
    const isScores = sheet.querySelector(":scope > .scoreboard");
    if (onTv && isScores && sheet.scrollHeight > sheet.clientHeight + 2) faults.push("the scores scroll");
    checkCovered(shownIn(sheet).filter((e) => e.closest(".sheet") === sheet));
    if (sheet.scrollWidth > sheet.clientWidth + 2) faults.push(`a sheet scrolls sideways: ${name(sheet)}`);
  }

  // Closed sheets are opened too. Most come up in scene after scene, and are looked at once for each size.
  function checkSheets() {
    window.sheetsChecked ??= new Set();
    for (const sheet of document.querySelectorAll(".sheet")) {
      const key = [innerWidth, innerHeight, fontSize(root), sheet.textContent].join();
      if (window.sheetsChecked.has(key)) continue;
      window.sheetsChecked.add(key);
      const closed = [];
      for (let each = sheet; each; each = each.parentElement.closest(".sheet")) {
        if (getComputedStyle(each).display === "none") closed.push(each);
      }
      // Not showPopover(), which would close the sheet that the scene has open.
      for (const each of closed) each.style.display = "grid";
      checkSheet(sheet);
      for (const each of closed) each.style.display = "";
    }
  }

  [checkPage, checkBoxes, checkSafeArea, checkWords, checkTrees, checkTv, checkScores, checkSheets].forEach((check) =>
    check(),
  );
  return faults.slice(0, 4);
};

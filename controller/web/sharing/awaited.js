// Which of a device's guests the game is waiting for.

/** @param {State} state @param {You} guest */
export const mayBuzz = ({ who, buzzers }, { seat, sits_out }) =>
  who === "buzz" && !sits_out && buzzers.includes(seat ?? -1);

/** @param {State} state @param {You} guest */
const isUp = ({ turn, board }, { player }) => turn === player && board.includes("_");

/** @param {State} state @param {You} guest */
function owesAPick({ picking, spin_number }, { offers, picks }) {
  const hasPicked = picks.some((pick) => pick.spin_number === spin_number);
  return picking && !hasPicked && offers.some(({ type }) => type === "pick");
}

/** @param {State} state @param {You} guest */
function owesAnAnswer({ who, moves, timer, board, initials }, { answer, choices }) {
  // A Bluff's hearts are asked for once every card has been turned.
  if (!timer && board.replace(/ /g, "") === initials) return false;
  const asked = moves.filter(({ type, input }) => input && type !== "pick");
  const isOpen = asked.some(({ input }) => input?.kind !== "choice" || choices.length);
  return who === "everyone" && isOpen && answer === null;
}

/** @param {State} state @param {You} guest */
export const isAwaited = (state, guest) =>
  !state.paused &&
  !guest.sits_out &&
  (isUp(state, guest) || owesAPick(state, guest) || owesAnAnswer(state, guest));

/** Their screen would show what they wrote or chose. @param {State} state @param {You} guest */
export const hasASecret = ({ who, timer }, { answer }) =>
  who === "everyone" && Boolean(timer) && answer !== null;

/** Whoever is up, or else from a different guest on each puzzle, so that none is always last. @param {State} state @param {You[]} guests */
export function nextAwaited(state, guests) {
  const first = (state.puzzle + guests.length - 1) % guests.length;
  const inOrder = [...guests.slice(first), ...guests.slice(0, first)];
  const awaited = inOrder.filter((guest) => isAwaited(state, guest));
  const unsolved = awaited.find(({ solved }) => !solved);
  return awaited.find((guest) => isUp(state, guest)) ?? unsolved ?? awaited[0];
}

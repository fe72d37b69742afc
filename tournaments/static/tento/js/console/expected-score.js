// The score that the waiting taps should come to. It only adds up: the server has the rules.

const WITHOUT_POINTS = ["start", "pause", "resume", "extend", "change_deck"];

/**
 * Gives { score, isCertain, leads }. The score is null where nobody has told the phone one. `leads`
 * has the leader's points after each hand, and null for a score that was written down.
 */
export function expectedScore(match, requests) {
  let score = match.is_on_paper ? null : match.score;
  let isCertain = true;
  const leads = [];
  let handsLeft = match.hands_left ?? Number.POSITIVE_INFINITY;
  for (const { events, typed } of requests) {
    for (const event of events) {
      if (event.type === "written") {
        score = typed.score.map(Number);
        isCertain = true;
        leads.push(null);
      } else if (isSum(event, typed)) {
        score = score?.map((points, side) => points + pointsFor(side, event, typed));
        if (typed?.adds) score = score?.map((points) => Math.min(points, match.target ?? points));
        leads.push(score && Math.max(...score));
        if (handsLeft <= 0) isCertain = false; // it may belong to the next game
        handsLeft -= 1;
      } else if (!WITHOUT_POINTS.includes(event.type)) {
        isCertain = false;
      }
      if (match.starts_over_at && score?.some((points) => points >= match.starts_over_at)) {
        score = score.map(() => 0);
      }
    }
  }
  return { score, isCertain, leads };
}

function isSum({ type, winner, points }, typed = {}) {
  if (typed.adds) return !typed.adds.map(Number).some(Number.isNaN);
  const isCountedByTheServer = Object.keys(typed).some((name) => name !== "stake");
  return type === "hand" && !isCountedByTheServer && (points !== undefined || winner === null);
}

function pointsFor(side, { winner, points }, typed = {}) {
  if (typed.adds) return Number(typed.adds[side]);
  if (Array.isArray(points)) return points[side];
  return winner === side ? points : 0;
}

export const badge = {
  events: "Events",
  titles: "Titles",
  podiums: "Podiums",
  record: "Record",
  all: "Badges",
  none: "No badges yet. They are earned in tournaments.",
  inReach: "Within reach",
  progress: (done: number, of: number) => `${done} of ${of}`,
  headToHead: "Head to head",
};

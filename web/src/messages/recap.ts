export const recap = {
  view: "View Replay",
  yours: "Your Replay",
  needsName: "Give a name to see the replay.",
  download: "Download picture",
  link: "Link to this replay",
};

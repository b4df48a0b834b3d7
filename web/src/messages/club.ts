import { pluralise } from "./general";

export const club = {
  all: "Clubs",
  yours: "Your clubs",
  none: "A club runs poker nights, and keeps a directory of its players.",
  name: "Name of a new club",
  create: "Create",
  entered: "Poker tournaments that you entered",
  open: "Poker tournaments open to all",
  role: { MEMBER: "Member", STAFF: "Staff", ADMIN: "Admin" },
  tabs: { all: "Club", events: "Tournaments", league: "League", directory: "Directory", people: "People" },
  brackets: "Brackets",
  forStaff: "This is for the club's staff.",
  forMembers: "This is for the club's members.",

  join: "Join the club",
  invited: "You have been invited to a club.",
  invite: "Invitation link",
  inviteHint: "Whoever opens it becomes a member. An admin can then make them staff.",
  resetInvite: "Reset the link",
  resetInviteWarning: "The old link will stop working.",
  roleOf: (name: string) => `Role of ${name}`,
  removeWarning: (name: string) => `${name} will no longer be in the club.`,
  leave: "Leave the club",

  league: {
    publish: "Show everyone the whole table",
    publishHint: "Otherwise unlisted nights count only for members.",
    partial: "This table leaves out nights that are not public.",
    withoutPrivate: "This table leaves out private nights.",
    none: "No tournament has ended in this time.",
    from: "From",
    until: "Until",
    rank: "#",
    player: "Player",
    played: "Played",
    wins: "Won",
    knockouts: "KOs",
    points: "Points",
  },
};

export const directory = {
  search: "Search by name",
  none: "Nobody is in the directory yet.",
  noneFound: "Nobody has that name.",
  add: "Add a player",
  fields: { name: "Name", nickname: "Nickname", email: "Email", phone: "Phone", notes: "Notes" },
  claimed: "Claimed",
  export: "Export",

  qrCode: "QR code",
  qrCodeOf: (name: string) => `QR code of ${name}`,
  printCodes: (count: number) => `Print ${pluralise(count, "QR code")}`,
  scan: "Scan a QR code",
  stopScanning: "Stop scanning",
  camera: "Camera",
  photo: "Take a photo of it",
  noCamera: "The camera can't be used here.",
  noCode: "No QR code was found in that picture.",
  unknownCode: "That code is of nobody in this club.",

  merge: "Merge into…",
  mergeTitle: (name: string) => `Which entry is ${name} a duplicate of?`,
  kept: "Kept",
  duplicate: "Duplicate",
  mergeIt: "Merge",
  mergeWarning: (duplicate: string, kept: string) =>
    `${kept} gets the results of ${duplicate}, whose entry and QR code go. ` +
    "The duplicate's details fill any blanks, and the rest are added to the notes. This can't be undone.",

  claimLink: "Link to claim it",
  claimLinkHint: "It works once, for a week, and gives this entry's results to whoever opens it.",
  claim: "Claim your results",
  claimOffer: (name: string, club: string) => `This link is for ${name}, who plays at ${club}.`,
  linkIsUsed: "This link has been used, replaced or has expired. Ask the club for a new one.",
};

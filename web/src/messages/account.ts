import type { ApiKeyScope, CredentialKind, NotificationKind } from "../api/generated";

const credential = {
  GUEST_TOKEN: "This browser",
  PASSWORD: "User name and password",
  IDENTITY: "Single sign-on",
  LEGACY_KEY: "An older mobile app",
  API_KEY: "API key",
} satisfies Record<CredentialKind, string>;

export const account = {
  title: "Account",
  whoAreYou: "What should we call you?",
  name: "Your name",
  nameIsEnough: "A name is all you need.",
  haveAccount: "I have an account",
  signIn: "Sign in",
  create: "Create account",
  signOut: "Sign out",
  username: "Username",
  usernameIsPrivate: "You sign in with it, and nobody else sees it.",
  nameIsPublic: "Other players see this.",
  password: "Password",
  signInAt: (host: string) => `Sign in with ${host}`,
  linkTo: (host: string) => `Link to ${host}`,
  oidcFailed: "Signing in there didn't work.",
  signedInAs: (name: string) => `Signed in as ${name}.`,
  youAreGuest: "You are a guest, known only to this browser.",
  keep: "Keep your history",
  handsAreLost: "A hand on this device is not stored yet, and will be lost.",
  guestIsLost: "You are a guest. Unless you create an account first, you can't get back to your games and teams.",
  guestIsSetAside: "You are a guest. Your games and teams stay with that guest, whom you can go back to on this page.",
  otherPlayer: (present: { name: string; isGuest: boolean }, other: string) =>
    `That identity belongs to ${other}, and you are ${present.name} now. ` +
    (present.isGuest ? "Your games and teams stay with that guest, whom you can go back to under Account." : "Switch?"),
  reauthenticate: {
    title: "Is it you?",
    why: "Sign in again to change how your account can be entered.",
  },
  credentials: {
    title: "Ways in",
    name: (kind: CredentialKind, name: string | null) =>
      credential[kind] + (name ? ` (${name.replace(/^https?:\/\//, "")})` : ""),
    since: (date: string) => `Since ${date}`,
    remove: (name: string) => `Remove ${name}`,
    removeWarning: "Nobody can sign in that way any more, and your other devices are signed out.",
    revokeWarning: "Whatever uses that key stops working.",
    keep: "Ways in to keep",
    keepHint: "Tick the ways in that you know to be yours. The others are closed.",
    signOutEverywhere: "Sign out everywhere",
    signOutAll: "Sign out of all devices",
  },
  keys: {
    all: "API keys",
    hint:
      "A key lets a bot or a scoreboard report here in your name. " +
      "One that only reads sees every tournament that you can see.",
    readOnlyHint:
      "A key that you make here only reads, and sees every tournament that you can see. " +
      "Make one that reports in the settings of its tournament or club.",
    name: "What the key is for",
    access: "What it may do",
    scope: { REPORT: "Reads and reports results", READ: "Only reads" } satisfies Record<ApiKeyScope, string>,
    create: "Make a key",
    secretHint: "Your program sends it in the header “Authorization”, after the word “Bearer”.",
    revoke: "Revoke",
    revokeOne: (name: string) => `Revoke ${name}`,
  },
  secret: { title: "Copy it now", label: "Secret", isShownOnce: "This secret is shown only once." },
  guests: {
    title: "Guests in this browser",
    resume: "Go back",
    forget: "Forget",
    forgetWarning: (name: string) => `Nobody can get back to the games and teams of ${name}.`,
    refused: "The server doesn't know you at the moment",
    isKept:
      "This browser still remembers you, and keeps trying. " +
      "If the server was started wrongly, you are back once that is mended.",
    answer: (message: string) => `The server says: ${message}`,
    setAside: "Go on as a visitor",
    whyAccount:
      "Only this browser knows you, and for 90 days after your last visit. With an account you can always get back in.",
  },
  profile: "Your profile",
  avatar: "Link to a picture of you",
  changePassword: "Change your password",
  currentPassword: "Current password",
  newPassword: "New password",
  export: "Download your data",
  delete: "Delete your account",
  deleteWarning: "This can't be undone. Your results stay, under “Deleted player”.",
  deleteForGood: "Delete for good",
  confirmPassword: "Your password, to confirm",
  confirmName: "Your name, to confirm",
};

export const notification = {
  inbox: "Inbox",
  needsName: "Calls to your matches and invitations arrive here.",
  unread: (count: number) => `, ${count} unread`,
  none: "Nothing yet.",
  new: "New",
  markAllRead: "Mark all as read",
  settings: "Tell me when",
  push: "Also when Podium is closed, on this device",
  noPush: "This browser offers push only over https, or to an app on the home screen.",
  pushRefused: "The browser didn't allow push. Look at its settings for this site.",
  kind: {
    LFG_LIKED: "A group likes mine",
    LFG_TEAM_FORMED: "My team is formed",
    LFG_CHAT_MESSAGE: "A teammate writes",
    TEAM_LEFT_OUT: "My team is left out",
    CHECK_IN_OPEN: "Check-in opens",
    MATCH_READY: "My match is ready",
    MATCH_CALLED: "My match is called",
    RESULT_PROPOSED: "A result needs confirming",
    RESULT_DISPUTED: "A result is disputed",
    RECAP_READY: "A replay is ready",
    EXPORT_DONE: "A video is done",
    HAND_COMMENT: "Someone comments on my hand",
    WEBHOOK_DISABLED: "A webhook of mine stops working",
  } satisfies Record<NotificationKind, string>,
};

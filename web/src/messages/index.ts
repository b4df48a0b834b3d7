// All the text that the front end shows, by feature. The text of errors, notifications, round names and recaps comes
// from the server.

import { account, notification } from "./account";
import { club, directory } from "./club";
import { common } from "./general";
import { badge, prediction, reaction, recap } from "./crowd";
import { desk } from "./desk";
import { game } from "./game";
import { hand, pad, video } from "./hand";
import { importing } from "./importing";
import { lfg } from "./lfg";
import { match, station } from "./match";
import { team, tournament } from "./tournament";

export const t = {
  common,
  account,
  notification,
  game,
  tournament,
  team,
  match,
  station,
  lfg,
  prediction,
  reaction,
  recap,
  badge,
  club,
  directory,
  importing,
  desk,
  hand,
  pad,
  video,
};

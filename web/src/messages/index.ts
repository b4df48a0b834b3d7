// All the text that the front end shows, by feature. The text of errors, notifications, round names and recaps comes
// from the server.

import { account, notification } from "./account";
import { admin } from "./admin";
import { badge } from "./badge";
import { club, directory } from "./club";
import { general } from "./general";
import { prediction, reaction } from "./crowd";
import { desk } from "./desk";
import { game } from "./game";
import { hand, pad, video } from "./hand";
import { importing } from "./importing";
import { lfg } from "./lfg";
import { match, station } from "./match";
import { recap } from "./recap";
import { meetings, names, rating, regular } from "./regular";
import { regulars, season, seeds } from "./season";
import { stage } from "./stage";
import { team, tournament } from "./tournament";
import { webhook } from "./webhook";

export const t = {
  general,
  account,
  notification,
  game,
  tournament,
  team,
  match,
  station,
  stage,
  lfg,
  prediction,
  reaction,
  recap,
  badge,
  club,
  directory,
  names,
  regular,
  regulars,
  rating,
  meetings,
  season,
  seeds,
  importing,
  desk,
  hand,
  pad,
  video,
  webhook,
  admin,
};

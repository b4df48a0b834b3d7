// Every word that the front end shows, by feature. Errors, notifications, rounds' names and recaps come worded from the server.

import { account, notification } from "./account";
import { common } from "./common";
import { badge, prediction, reaction, recap } from "./crowd";
import { game } from "./game";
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
};

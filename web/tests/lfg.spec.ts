import { button, DESKTOP, expect, giveName, inspect, link, test } from "./harness";

test("players join, like and accept, and their team is formed", async ({ server, visit }) => {
  const organiser = await server.guest("Olive");
  const id = await server.tournament(
    organiser,
    `name: "Trios", maxTeamSize: 3, stages: [{ format: SINGLE_ELIMINATION }]`,
    ["Owls"],
  );
  const ada = await visit(`/tournaments/${id}`, null, DESKTOP);
  const bo = await visit(`/tournaments/${id}/lfg`, await server.guest("Bo"));
  await link(ada, "Looking").click();
  await giveName(ada, "Ada");
  await ada.getByLabel("Note for others").fill("Plays <i>defence</i>");
  await button(ada, "Start looking").click();
  await bo.getByLabel("Level").selectOption("Expert");
  await inspect(bo, "looking-join");
  await button(bo, "Start looking").click();

  await bo.getByRole("tab", { name: "Groups" }).click();
  await expect(bo.getByText("Plays <i>defence</i>")).toBeVisible();
  await button(bo, "Options for Ada").click();
  await bo.getByRole("menuitem", { name: "Private note" }).click();
  await bo.getByRole("textbox", { name: "Private note" }).fill("Calm");
  await button(bo.getByRole("dialog"), "Save").click();
  await expect(bo.getByText("Your note: Good · Calm")).toBeVisible();
  await inspect(bo, "looking-groups");
  await button(bo, "Like").click();
  await expect(ada.getByRole("heading", { name: "Invitations (1)" })).toBeVisible();
  await inspect(ada, "looking");
  await button(ada, "Accept").click();

  await bo.getByRole("tab", { name: "My group" }).click();
  await bo.getByLabel("Message").fill("Hello <3");
  await button(bo, "Send").click();
  await expect(ada.getByRole("log")).toContainText("Bo Hello <3");
  await inspect(ada, "looking-group");

  const cy = await server.guest("Cy");
  const di = await server.guest("Di");
  await server.run(di, `lfgJoin(tournamentId: "${id}", stayAsSub: true, note: "Free all night") { __typename }`);
  const adaId = (await link(bo, "Ada").first().getAttribute("href"))?.split("/").pop();
  await server.run(cy, `playerTrust(playerId: "${adaId}") { __typename }`);
  await ada.reload();
  await button(ada, "Quick-add").click();
  await button(ada, "Add Cy").click();
  await expect(bo.getByText("Ada's Team is complete, and registered")).toBeVisible();
  await link(bo.getByRole("navigation", { name: "Tournament" }), "My team").click();
  await expect(link(bo, /^(Ada|Bo|Cy)$/)).toHaveCount(3);
  await inspect(bo, "team");

  await server.run(organiser, `tournamentStart(tournamentId: "${id}") { __typename }`);
  await expect(ada.getByText("Free all night")).toBeVisible();
  await expect(link(ada, "Looking")).toBeHidden();
  await inspect(ada, "subs");
  await link(bo, /Inbox/).click();
  await expect(link(bo, /Ada's Team/).first()).toBeVisible();
  await inspect(bo, "inbox");
  await button(bo, "Mark all as read").click();
  await expect(link(bo, "Inbox")).toBeVisible();
});

//! `podium demo`, which runs a server with sample data. The data is created through the same
//! service functions that the API calls.
//!
//! To add a feature to the demo, give it a module here and add its lines to `welcome`.

mod crowd;
mod desk;
mod game;
mod hand;
mod lfg;
mod season;
mod tournament;

use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::Result;
use podium_service::id::{ClubId, DeskId, SeasonId, TournamentId};
use podium_service::{App, Caller, Random, account};

use crate::cli::{Settings, Storage};
use crate::server::{Overrides, Server};
use crate::{lan, print, process};

pub(crate) async fn run(data_dir: Option<PathBuf>, settings: &Settings) -> Result<()> {
    let stop = process::stop_signal()?;
    let temporary = tempfile::Builder::new().prefix("podium-demo-").tempdir()?;
    let storage = Storage {
        data_dir: data_dir.unwrap_or_else(|| temporary.path().to_owned()),
        database_url: None,
    };
    let server = Server::start(&storage, settings, Overrides::default()).await?;
    let app = &server.app.clone();

    let (organiser, token) = guest(app, "Demo organiser").await?;
    // The user name is random, because a data directory may be used again and still have the last
    // run's organiser.
    let random = Random::system();
    let username = format!("demo{}", u16::from_le_bytes(random.bytes()));
    let password = random.text::<9>();
    account::create_account(app, &organiser, &username, &password, None).await?;
    let season = season::play(app, &organiser).await?;
    let crowd = crowd::Crowd::gather(app).await?;
    let open = lfg::open(app, &organiser).await?;
    let director =
        tournament::Director { app, organiser: &organiser, crowd, random: Random::seeded(7) };
    let finished = director.finished().await?;
    let live = director.live().await?;
    let tables = game::Tables::open(app).await?;
    let club = desk::Club::open(app, &organiser).await?;
    let poker = club.tonight().await?;
    let hand = hand::enter(app, &organiser).await?;
    let sign_in: [&str; 3] = [&username, &password, &token];
    let cups = [open, finished, live];
    print(&welcome(app, sign_in, cups, club.id(), poker, season, hand))?;

    lan::announce(app, settings)?;

    let playing = async move {
        tokio::select! {
            () = stop => {}
            () = director.play_on(live) => {}
            () = tables.play_on(app) => {}
            () = club.play_on(poker) => {}
        }
    };
    server.stop_at(playing).await
}

/// Creates a guest, and returns their caller and their token.
async fn guest(app: &App, name: &str) -> podium_service::Result<(Caller, String)> {
    let address = Ipv4Addr::LOCALHOST.into();
    let signed_in = account::create_guest(app, address, name).await?;
    Ok((
        Caller { address, connection: 0, key: None, session: Some(signed_in.profile.session) },
        signed_in.token,
    ))
}

fn welcome(
    app: &App,
    [username, password, token]: [&str; 3],
    [open, finished, live]: [TournamentId; 3],
    club: ClubId,
    poker: DeskId,
    season: SeasonId,
    (code, page): (String, String),
) -> String {
    let home = app.url("/");
    let url = app.url("/graphql");
    format!(
        r#"
Podium is serving sample data. Every name in it is made up. Ctrl-C stops it.

Open this in a browser:
  {home}

To run the tournaments and the poker desk there, sign in with:
  user name: {username}
  password:  {password}

The poker clock, for a TV:
  {home}tv/sample-poker-club

A weekly series, with its table and ratings:
  {home}seasons/{season}

The API (a browser gets GraphiQL):
  {url}

The organiser's token:
  {token}

A query to try:
  {{ tournaments {{ nodes {{ id name status champion {{ name }} }} }} }}

Read the recap of the finished tournament, with the URL of its share card:
  curl {url} -H 'Authorization: Bearer {token}' -H 'Content-Type: application/json' -d '{{"query": "{{ tournamentRecap(tournamentId: \"{finished}\") {{ blocks {{ label value }} cardUrl }} }}"}}'

Read its group tables:
  curl {url} -H 'Content-Type: application/json' -d '{{"query": "{{ tournament(id: \"{finished}\") {{ stages {{ name groups {{ name standings {{ place team {{ name }} wins losses decidedBy }} }} }} }} }}"}}'

Watch another play itself out:
  curl -N {url} -H 'Accept: text/event-stream' -H 'Content-Type: application/json' -d '{{"query": "subscription {{ tournamentUpdated(tournamentId: \"{live}\") {{ sequence kind match {{ label home {{ name }} away {{ name }} homeScore awayScore }} }} }}"}}'

See who wants to team up with you in the third, and read your inbox:
  curl {url} -H 'Authorization: Bearer {token}' -H 'Content-Type: application/json' -d '{{"query": "{{ tournament(id: \"{open}\") {{ lfg {{ likesReceived {{ id members {{ player {{ name }} note }} }} }} }} viewer {{ notifications {{ nodes {{ text }} }} }} }}"}}'

Watch the computer play Mancala:
  curl -N {url} -H 'Accept: text/event-stream' -H 'Content-Type: application/json' -d '{{"query": "subscription {{ featuredGamesUpdated {{ games {{ id board }} }} }}"}}'

Search the poker club's directory, and read its league table:
  curl {url} -H 'Authorization: Bearer {token}' -H 'Content-Type: application/json' -d '{{"query": "{{ club(id: \"{club}\") {{ directory(search: \"luk\") {{ nodes {{ name }} }} pokerLeaderboard(first: 3) {{ nodes {{ player {{ name }} points }} }} }} }}"}}'

Follow its tournament tonight:
  curl -N {url} -H 'Accept: text/event-stream' -H 'Content-Type: application/json' -d '{{"query": "subscription {{ pokerTournamentUpdated(tournamentId: \"{poker}\") {{ action {{ summary }} tournament {{ activeCount prizePool clock {{ remainingMs }} }} }} }}"}}'

Open a shared poker hand:
  {page}

Replay it, with its equities:
  curl {url} -H 'Content-Type: application/json' -d '{{"query": "{{ hand(id: \"{code}\") {{ frames {{ caption }} equities {{ street equities {{ share }} }} videoUrl }} }}"}}'

"#
    )
}

use chrono::TimeDelta;
use podium_service::platform::job::Queue;
use podium_service::share::card;
use podium_service::{Caller, recap};

use crate::harness::*;

async fn finished(app: &TestApp) -> Cup {
    let cup = app.started("SINGLE", 2).await;
    cup.organiser
        .run(&cup.on_team(1, "teamUpdate", r#"input: { name: "<Zoë> & Co" }"#).await)
        .await;
    cup.play_out().await;
    cup
}

async fn url(cup: &Cup, field: &str) -> Value {
    cup.organiser.read(&format!("{} {{ {field} }}", cup.field("tournamentRecap", ""))).await[field]
        .take()
}

/// Fetches a picture without signing in, and runs the job that the request waits for.
async fn fetch(app: &TestApp, url: &Value) -> reqwest::Response {
    let visitor = app.visitor();
    let download = tokio::spawn({
        let url = url.clone();
        async move { visitor.download(&url).await }
    });
    eventually("the picture is sent", async || {
        app.run_queue(Queue::Slow).await;
        download.is_finished()
    })
    .await;
    download.await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_picture_is_drawn_once_when_it_is_first_asked_for() {
    let app = TestApp::start().await;
    let cup = finished(&app).await;
    let (card, preview) = (url(&cup, "cardUrl").await, url(&cup, "previewUrl").await);
    assert!(!app.run_jobs().await.iter().any(|job| job.kind == "draw_card"));
    for (url, size) in [(&card, (1080, 1920)), (&preview, (1200, 630))] {
        let response = fetch(&app, url).await;
        assert_eq!(response.headers()["cache-control"], "private, no-cache");
        let png = png::Decoder::new(std::io::Cursor::new(response.bytes().await.unwrap()))
            .read_info()
            .unwrap();
        assert_eq!(png.info().size(), size);
        assert_eq!(app.visitor().download(url).await.status(), 200, "no job runs for this");
    }
    let svg = fetch(&app, &url(&cup, "cardSvgUrl").await).await;
    assert!(svg.headers()["content-security-policy"].to_str().unwrap().contains("sandbox"));
    let svg = svg.text().await.unwrap();
    assert!(svg.contains("&lt;Zoë&gt;") && !svg.contains("<Zoë"), "{svg}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_url_changes_with_its_recap_and_the_old_one_lasts_a_while() {
    let mut app = TestApp::start().await;
    let cup = finished(&app).await;
    let path = async || {
        reqwest::Url::parse(url(&cup, "cardSvgUrl").await.as_str().unwrap())
            .unwrap()
            .path()
            .to_owned()
    };
    let (first, first_path) = (url(&cup, "cardSvgUrl").await, path().await);
    assert!(!first_path.contains(&cup.id.as_str().unwrap()["tournament_".len()..]));
    cup.update(r#"description: "No part of a recap.""#).await;
    app.restart(&[]).await;
    assert_eq!(path().await, first_path);

    cup.update(r#"name: "Renamed""#).await;
    let second = url(&cup, "cardSvgUrl").await;
    assert!(fetch(&app, &second).await.text().await.unwrap().to_lowercase().contains("renamed"));
    assert!(!fetch(&app, &first).await.text().await.unwrap().to_lowercase().contains("renamed"));
    cup.update("recapsEnabled: false").await;
    assert_eq!(fetch(&app, &second).await.status(), 404);
    cup.update("recapsEnabled: true, visibility: PRIVATE").await;
    assert_eq!(fetch(&app, &second).await.status(), 404);
    assert_eq!(fetch(&app, &url(&cup, "cardSvgUrl").await).await.status(), 200);
    cup.update("visibility: PUBLIC").await;
    assert_eq!(url(&cup, "cardSvgUrl").await, second);

    app.advance(TimeDelta::days(91));
    podium_service::share::card::sweep(app.service()).await.unwrap();
    assert_eq!(
        (fetch(&app, &first).await.status().as_u16(), fetch(&app, &second).await.status().as_u16()),
        (404, 200)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operators_template_replaces_the_design_and_the_urls() {
    let mut app = TestApp::start().await;
    let (cup, folder) = (finished(&app).await, tempfile::tempdir().unwrap());
    let token = |url: &Value| url.as_str().unwrap().rsplit('/').nth(1).unwrap().to_owned();
    let built_in = url(&cup, "cardSvgUrl").await;
    let template = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="1920"><text y="99">Ours: {{ title }}</text></svg>"#;
    std::fs::write(folder.path().join("portrait.svg"), template).unwrap();
    app.restart(&["--card-templates", folder.path().to_str().unwrap()]).await;
    let own = url(&cup, "cardSvgUrl").await;
    assert_ne!(token(&own), token(&built_in));
    assert!(fetch(&app, &own).await.text().await.unwrap().contains("Ours: Cup"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_says_who_has_a_recap() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(2, &ada).await;
    let has = async |client| {
        let read = cup.read_as(client, "hasRecap viewerHasRecap").await;
        [read["hasRecap"] == true, read["viewerHasRecap"] == true]
    };
    assert_eq!(has(&ada).await, [false, false]);
    cup.play_out().await;
    assert_eq!([has(&ada).await, has(&cup.organiser).await], [[true, true], [true, false]]);
    cup.update("recapsEnabled: false").await;
    assert_eq!(has(&ada).await, [false, false]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_card_has_the_date_in_its_tournaments_time_zone_which_is_its_creators() {
    let app = TestApp::start().await;
    // It is the evening of Wednesday 1 May in Los Angeles, and 2 May in UTC.
    app.advance(chrono::TimeDelta::hours(8));
    let organiser = app.guest("Organiser").await;
    let zone = |name| format!(r#"playerUpdate(input: {{ timeZone: "{name}" }})"#);
    assert_eq!(organiser.attempt(&zone("Pacific")).await, "INVALID_INPUT");
    organiser.run(&zone("America/Los_Angeles")).await;
    let cup = Cup::new(&organiser, "SINGLE", 2).await.started().await;
    cup.play_out().await;
    let date = async || {
        let (of, caller) = (cup.id.as_str().unwrap().parse().unwrap(), caller_of(&app, &organiser));
        let recap = recap::read(app.service(), &caller, of, recap::Whose::Overall).await.unwrap();
        card::Content::from(&recap).date.unwrap()
    };
    assert_eq!(date().await, "1 May 2030");
    cup.update(r#"timeZone: "Europe/Warsaw""#).await;
    assert_eq!(date().await, "2 May 2030");

    // The clocks go back in between, and the copy still starts at seven.
    cup.update(r#"startsAt: "2030-10-25T19:00:00+02:00""#).await;
    let copy = format!(
        "mutation {{ {} {{ tournament {{ startsAt }} }} }}",
        cup.field("tournamentCopy", "")
    );
    let starts_at = organiser.ask(&copy, json!({})).await["tournament"]["startsAt"].take();
    assert!(starts_at.as_str().unwrap().starts_with("2030-11-01T18:00:00"), "{starts_at}");
}

fn caller_of(app: &TestApp, client: &Client) -> Caller {
    let mut caller =
        Caller { address: [127, 0, 0, 1].into(), connection: 0, session: None, key: None };
    caller.authenticate(app.service(), client.token.as_deref().unwrap()).unwrap();
    caller
}

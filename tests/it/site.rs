//! The front end's HTML page and its link previews. The browser tests are in `web/tests`.

use crate::harness::*;

const NAME: &str = r#"</title><script>"A" & B"#;

async fn get(app: &TestApp, path: &str) -> reqwest::Response {
    app.visitor().get(path).await
}

/// Returns the content of a page's Open Graph tag, still HTML-escaped.
async fn tag(app: &TestApp, path: &str, name: &str) -> Option<String> {
    let page = get(app, path).await.error_for_status().unwrap().text().await.unwrap();
    assert!(!page.contains("<script>"), "{page}");
    let (_, rest) = page.split_once(&format!(r#"property="og:{name}" content=""#))?;
    Some(rest.split_once('"')?.0.to_owned())
}

async fn picture(app: &TestApp, path: &str) -> Vec<u8> {
    let url = reqwest::Url::parse(&tag(app, path, "image").await.unwrap()).unwrap();
    let png = get(app, url.path()).await.error_for_status().unwrap().bytes().await.unwrap();
    let info = png::Decoder::new(std::io::Cursor::new(&png)).read_header_info().unwrap().size();
    assert_eq!(Some(info.0.to_string()), tag(app, path, "image:width").await);
    assert_eq!(Some(info.1.to_string()), tag(app, path, "image:height").await);
    png.into()
}

#[tokio::test(flavor = "multi_thread")]
async fn pages_have_a_strict_policy_and_other_paths_are_missing() {
    let app = TestApp::start().await;
    for path in
        ["/", "/games/none", "/tournaments/new", "/tournaments/none/lfg", "/claim", "/hands/new"]
    {
        let page = get(&app, path).await.error_for_status().unwrap();
        let policy = page.headers()["content-security-policy"].to_str().unwrap().to_owned();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{policy}");
        assert!(!policy.contains("unsafe") && policy.ends_with("frame-ancestors 'none'"));
        assert!(page.text().await.unwrap().contains(r#"<base href="/">"#));
    }
    for path in ["/metrics", "/index.html", "/assets/none.js", "/games/none/preview.png"] {
        assert_eq!(get(&app, path).await.status(), 404, "{path}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_games_preview_follows_it_and_keeps_names_as_text() {
    let app = TestApp::start().await;
    let table = Table::between(&app.guest(NAME).await, &app.guest("Bo").await, "gameCreate").await;
    let path = format!("/games/{}", table.id.as_str().unwrap());
    let title = "&lt;/title&gt;&lt;script&gt;&quot;A&quot; &amp; B vs Bo";
    assert_eq!(tag(&app, &path, "title").await.unwrap(), title);
    let opening = picture(&app, &path).await;

    table.play(0, 2).await;
    table.players[0].run(&table.field("gameLeave", "")).await;
    assert_eq!(tag(&app, &path, "description").await.unwrap(), "Kalah · Bo won, 0–1");
    assert_ne!(picture(&app, &path).await, opening);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournaments_preview_becomes_its_recap_and_a_private_one_has_none() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 2).await;
    let path = format!("/tournaments/{}", cup.id.as_str().unwrap());
    let description = async |path: &str| tag(&app, path, "description").await;
    assert_eq!(description(&path).await.unwrap(), "Coming up · Single elimination · 2 teams");
    let poster = picture(&app, &path).await;

    let cup = cup.started().await;
    cup.play_out().await;
    assert!(description(&format!("{path}/recap")).await.unwrap().starts_with("Champion: "));
    assert_ne!(picture(&app, &path).await, poster);
    let teams = cup.read("teams { players { id name } }").await;
    let player = &teams["teams"][1]["players"][0];
    let own = format!("{path}/recap/{}", player["id"].as_str().unwrap());
    assert!(tag(&app, &own, "title").await.unwrap().starts_with(player["name"].as_str().unwrap()));
    assert_ne!(picture(&app, &own).await, picture(&app, &path).await);

    cup.update("visibility: PRIVATE").await;
    for path in [path, own] {
        assert_eq!(description(&path).await, None);
        assert_eq!(get(&app, &format!("{path}/preview.png")).await.status(), 404);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_hands_preview_hides_what_its_link_does_and_ends_with_it() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(SAMPLE_HAND).await;
    hand.change("handUpdate", &format!("input: {{ title: {} }}", json!(NAME)), "id").await;
    assert_eq!(tag(&app, &format!("/hands/{}", hand.id.as_str().unwrap()), "title").await, None);

    let code = hand.shared_with(&app.visitor(), "").await.id;
    let path = format!("/hands/{}", code.as_str().unwrap());
    let title = "&lt;/title&gt;&lt;script&gt;&quot;A&quot; &amp; B";
    assert_eq!(tag(&app, &path, "title").await.unwrap(), title);
    let with_cards = picture(&app, &path).await;
    hand.change("handSetVisibility", "visibility: { heroCards: END }", "id").await;
    assert_ne!(picture(&app, &path).await, with_cards);
    for (path, framers) in [(path.clone(), "'none'"), (format!("{path}/embed"), "*")] {
        let policy = get(&app, &path).await.headers()["content-security-policy"].clone();
        assert!(policy.to_str().unwrap().ends_with(&format!("frame-ancestors {framers}")));
    }

    hand.change("handUnshare", "", "id").await;
    for end in ["", "/embed", "/preview.png"] {
        assert_eq!(get(&app, &format!("{path}{end}")).await.status(), 404, "{end}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_poker_tournaments_preview_becomes_its_recap() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let path = format!("/poker/{}", poker.id.as_str().unwrap());
    assert_eq!(tag(&app, &path, "description").await.unwrap(), "Live · Poker · 2 players");
    let poster = picture(&app, &path).await;

    poker.bust("Bo").await;
    assert!(tag(&app, &format!("{path}/recap"), "description").await.unwrap().contains("Ada"));
    assert_ne!(picture(&app, &path).await, poster);
}

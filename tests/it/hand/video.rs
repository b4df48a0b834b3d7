use chrono::TimeDelta;
use podium_service::hand::video::work;
use podium_service::platform::job::{self, Job, Queue};
use reqwest::Method;

use crate::harness::*;

const WALK: &str = "1/2. Hero: BB with As Kh. BTN (Wren) folds";
const BRIEF: &str = "speed: 2, titleCard: false";
const EXPORT: &str = "id status progress url posterUrl size failure";

async fn ask(hand: &Hand, options: &str) -> Value {
    let mutation = hand.mutation(
        "handExportVideo",
        &format!("options: {{ {options} }}"),
        &format!("export {{ {EXPORT} }}"),
    );
    hand.client.ask(&mutation, json!({})).await["export"].take()
}

async fn read(client: &Client, export: &Value) -> Value {
    client.read(&format!("export(id: {}) {{ {EXPORT} }}", export["id"])).await
}

async fn rendered(app: &TestApp, hand: &Hand, options: &str) -> Value {
    let export = ask(hand, options).await;
    app.run_queue(Queue::Render).await;
    read(&hand.client, &export).await
}

async fn statuses(app: &TestApp, export: &Value) -> [u16; 2] {
    let status = async |url| app.visitor().download(&export[url]).await.status().as_u16();
    [status("url").await, status("posterUrl").await]
}

/// Counts the stored files, which are in the data directory or, in a cluster, in the database.
async fn files(app: &TestApp) -> usize {
    let in_folder =
        std::fs::read_dir(app.storage.dir.path().join("exports")).map_or(0, Iterator::count);
    in_folder + number(&app.service().db, "SELECT COUNT(*) FROM files").await as usize
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_is_followed_to_its_end_and_served_in_ranges() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    let queued = ask(&hand, BRIEF).await;
    let (mut socket, first) = hand
        .client
        .watch(&format!(
            "subscription {{ exportUpdated(exportId: {}) {{ {EXPORT} }} }}",
            queued["id"]
        ))
        .await;
    assert_eq!(
        (&first, &first["status"], &first["url"]),
        (&queued, &json!("QUEUED"), &Value::Null)
    );

    app.run_queue(Queue::Render).await;
    let mut done = socket.event().await;
    while done["status"] == "RUNNING" {
        done = socket.event().await;
    }
    assert_eq!((&done["status"], &done["progress"]), (&json!("DONE"), &json!(1.0)));
    assert_eq!(socket.receive().await.unwrap()["type"], "complete");

    let whole = app.visitor().download(&done["url"]).await;
    assert_eq!(whole.headers()["content-type"], "video/mp4");
    let (tag, file) = (whole.headers()["etag"].clone(), whole.bytes().await.unwrap());
    assert_eq!((&file[4..8], &done["size"]), (&b"ftyp"[..], &json!(file.len())));
    let path = reqwest::Url::parse(done["url"].as_str().unwrap()).unwrap();
    let get = || app.visitor().request(Method::GET, path.path());
    for (range, status, part) in [
        ("bytes=4-7", 206, &file[4..8]),
        ("bytes=-5", 206, &file[file.len() - 5..]),
        ("bytes=9-99999999", 206, &file[9..]),
        ("bytes=99999999-", 416, &[]),
        ("bytes=0-1,4-5", 200, &file[..]),
        ("pages=1", 200, &file[..]),
    ] {
        let response = get().header("range", range).send().await.unwrap();
        assert_eq!(response.status(), status, "{range}");
        assert!(response.bytes().await.unwrap() == part, "{range}");
    }
    assert_eq!(get().header("if-none-match", tag).send().await.unwrap().status(), 304);

    let poster = app.visitor().download(&done["posterUrl"]).await.bytes().await.unwrap();
    let poster = png::Decoder::new(std::io::Cursor::new(poster)).read_info().unwrap();
    assert_eq!(poster.info().size(), (1080, 1080));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_same_hand_and_options_reuse_a_video_outside_the_quota() {
    let app = TestApp::with(&["--videos-per-day", "2"]).await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    let first = ask(&hand, BRIEF).await;
    hand.change("handUpdate", r#"input: { tags: ["unseen"] }"#, "id").await;
    assert_eq!(ask(&hand, BRIEF).await["id"], first["id"]);

    hand.change("handTakeBack", "", "id").await;
    assert_ne!(ask(&hand, BRIEF).await["id"], first["id"]);
    assert_eq!(hand.attempt("handExportVideo", "").await, "RATE_LIMITED");
    hand.change("handAddLine", r#"text: "fold""#, "id").await;
    assert_eq!(ask(&hand, BRIEF).await["id"], first["id"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn impossible_options_are_refused_and_a_video_is_its_owners_alone() {
    let app = TestApp::start().await;
    let (hand, stranger) = (app.guest("Ada").await.hand(WALK).await, app.guest("Bo").await);
    for (options, field) in
        [("speed: 3", "options.speed"), (r#"watermark: "a\nb""#, "options.watermark")]
    {
        let error = hand.error("handExportVideo", &format!("options: {{ {options} }}")).await;
        assert_eq!(error["extensions"], json!({ "code": "INVALID_INPUT", "field": field }));
    }
    let raises: String = (2..130).map(|n| format!("raise to {}, ", 2 * n)).collect();
    let endless = hand.client.hand(&format!("1/2. BB: 999. BTN: 999. {raises}")).await;
    assert_eq!(endless.attempt("handExportVideo", "").await, "LIMIT_EXCEEDED");

    let export = ask(&hand, BRIEF).await;
    assert_eq!(read(&stranger, &export).await, Value::Null);
    let mut socket = stranger.socket().await;
    let query = format!("subscription {{ exportUpdated(exportId: {}) {{ id }} }}", export["id"]);
    socket.subscribe("1", &query).await;
    assert_eq!(socket.error().await["extensions"]["code"], "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn withdrawing_a_link_or_hiding_more_ends_the_urls_and_deletes_the_files() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    for (name, arguments) in [
        ("handSetVisibility", "visibility: { hideNames: true }"),
        ("handUpdatePlayer", "position: BTN, input: { isHero: true }"),
        ("handUnshare", ""),
        ("handDelete", ""),
    ] {
        let shared = hand.shared_with(&app.visitor(), "").await;
        let export = rendered(&app, &hand, BRIEF).await;
        assert_eq!(
            shared.read("videoUrl posterUrl").await,
            json!({ "videoUrl": export["url"], "posterUrl": export["posterUrl"] })
        );
        assert_eq!((statuses(&app, &export).await, files(&app).await), ([200; 2], 2));

        assert_eq!(hand.attempt(name, arguments).await, "OK");
        assert_eq!(statuses(&app, &export).await, [404; 2], "{name}");
        app.run_jobs().await;
        assert_eq!(files(&app).await, 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_is_drawn_from_a_hand_that_lacks_what_is_hidden() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    hand.change("handSetVisibility", "visibility: { hideNames: true, heroCards: NEVER }", "id")
        .await;
    let export = ask(&hand, &format!("{BRIEF}, heroCards: START")).await;
    let script =
        work::begin(app.service(), export["id"].as_str().unwrap().parse().unwrap()).await.unwrap();
    let script = format!("{:?}", script.unwrap());
    assert!(
        script.contains("Btn") && !script.contains("Wren") && !script.contains("Kh"),
        "{script}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_expires_unless_it_is_asked_for_again() {
    let app = TestApp::with(&["--export-lifetime", "2h"]).await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    let export = rendered(&app, &hand, BRIEF).await;
    app.advance(TimeDelta::minutes(90));
    assert_eq!(ask(&hand, BRIEF).await, export);
    app.advance(TimeDelta::minutes(90));
    assert_eq!(statuses(&app, &export).await, [200; 2]);

    app.advance(TimeDelta::minutes(30));
    assert_eq!(
        (statuses(&app, &export).await, read(&hand.client, &export).await),
        ([404; 2], Value::Null)
    );
    job::schedule(app.service(), podium_worker::Prune { hour: 0 }.at(app.service().clock.now()))
        .await
        .unwrap();
    app.run_jobs().await;
    assert_eq!(files(&app).await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_whose_files_are_lost_is_made_again() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    let lost = rendered(&app, &hand, BRIEF).await;
    let _ = std::fs::remove_dir_all(app.storage.dir.path().join("exports"));
    sql(&app.service().db, "DELETE FROM files").await;
    assert_eq!(statuses(&app, &lost).await, [404; 2]);
    assert_eq!(statuses(&app, &rendered(&app, &hand, BRIEF).await).await, [200; 2]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_that_keeps_losing_its_worker_fails_in_the_end() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(WALK).await;
    let export = ask(&hand, BRIEF).await;
    for _ in 0..5 {
        work::begin(app.service(), export["id"].as_str().unwrap().parse().unwrap()).await.unwrap();
    }
    app.run_queue(Queue::Render).await;
    let failed = read(&hand.client, &export).await;
    assert!(failed["status"] == "FAILED" && failed["failure"].is_string(), "{failed}");
    assert_ne!(ask(&hand, BRIEF).await["id"], export["id"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_video_survives_a_killed_worker_and_needs_no_ffmpeg() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &[]).await;
    let hand = server.visitor().as_guest("Ada").await.hand(SAMPLE_HAND).await;
    let error = hand.error("handExportVideo", "options: { format: WEBM }").await;
    assert!(
        error["extensions"]["field"] == "options.format"
            && error["message"].as_str().unwrap().contains("ffmpeg"),
        "{error}"
    );

    let export = ask(&hand, "").await;
    let is = async |status: &str| read(&hand.client, &export).await["status"] == status;
    eventually("it is being drawn", async || is("RUNNING").await).await;
    let server = server.crash_and_restart(&storage).await;
    eventually("it is done", async || is("DONE").await).await;
    assert_eq!(
        server.visitor().download(&read(&hand.client, &export).await["url"]).await.status(),
        200
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs ffmpeg"]
async fn webm_is_made_with_ffmpeg() {
    let app = TestApp::start().await;
    assert_eq!(app.visitor().read("videoFormats").await, json!(["MP4", "WEBM"]));
    let export =
        rendered(&app, &app.guest("Ada").await.hand(WALK).await, &format!("{BRIEF}, format: WEBM"))
            .await;
    let response = app.visitor().download(&export["url"]).await;
    assert_eq!(response.headers()["content-type"], "video/webm");
    assert_eq!(response.bytes().await.unwrap()[..4], [0x1A, 0x45, 0xDF, 0xA3]);
}

#[tokio::test(flavor = "multi_thread")]
async fn players_take_turns_and_a_withdrawn_video_passes_its_turn_on() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let mut asked = Vec::new();
    for client in [&ada, &ada, &ada, &app.guest("Bo").await] {
        let hand = client.hand(WALK).await;
        asked.push((ask(&hand, BRIEF).await, hand));
        app.advance(TimeDelta::seconds(1));
    }
    app.run_queue(Queue::Render).await;
    for ((export, hand), status) in asked.iter().zip(["DONE", "QUEUED", "QUEUED", "DONE"]) {
        assert_eq!(read(&hand.client, export).await["status"], status);
    }
    assert_eq!(asked[1].1.attempt("handDelete", "").await, "OK");
    app.run_queue(Queue::Render).await;
    assert_eq!(read(&ada, &asked[2].0).await["status"], "DONE");
}

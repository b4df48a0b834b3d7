use futures_util::TryStreamExt;
use object_store::ObjectStoreExt;
use podium_service::platform::job::Job;
use podium_service::platform::job::Queue;
use reqwest::Method;
use wiremock::matchers::{any, method};
use wiremock::{Mock, MockServer, ResponseTemplate};

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_S3"]
async fn a_card_is_kept_in_a_bucket_and_served_from_it_in_ranges_and_swept() {
    let files = std::env::var("PODIUM_TEST_S3").expect("this test needs PODIUM_TEST_S3");
    let url: url::Url = files.parse().unwrap();
    let (bucket, prefix) =
        object_store::parse_url_opts(&url, url.query_pairs().into_owned()).unwrap();
    let stored = async || bucket.list(Some(&prefix)).try_collect::<Vec<_>>().await.unwrap().len();
    let app = TestApp::with(&["--files-url", &files]).await;

    let cup = app.started("SINGLE", 2).await;
    cup.play_out().await;
    let url = cup
        .organiser
        .read(&format!("{} {{ cardUrl }}", cup.field("tournamentRecap", "")))
        .await["cardUrl"]
        .take();
    let path = reqwest::Url::parse(url.as_str().unwrap()).unwrap().path().to_owned();
    let download =
        tokio::spawn(app.visitor().request(Method::GET, &path).header("range", "bytes=1-3").send());
    eventually("the picture is sent", async || {
        app.run_queue(Queue::Slow).await;
        download.is_finished()
    })
    .await;
    assert_eq!(download.await.unwrap().unwrap().text().await.unwrap(), "PNG");
    assert_eq!(stored().await, 1);

    let logo = format!("{prefix}/cards/logo.png").into();
    bucket.put(&logo, "the operator's".into()).await.unwrap();
    app.advance(chrono::TimeDelta::days(400));
    podium_worker::tick(app.service()).await.unwrap();
    app.run_jobs().await;
    assert!(bucket.head(&logo).await.is_ok());
    assert_eq!(stored().await, 1);
}

/// Starts a mock bucket that accepts every request except a bulk delete. Also returns its URL.
async fn bucket() -> (MockServer, String) {
    let bucket = MockServer::builder().start().await;
    let found = ResponseTemplate::new(200)
        .insert_header("etag", "1")
        .set_body_string("<ListBucketResult/>");
    Mock::given(method("POST")).respond_with(ResponseTemplate::new(501)).mount(&bucket).await;
    Mock::given(any()).respond_with(found).with_priority(9).mount(&bucket).await;
    let keys = "aws_allow_http=true&aws_access_key_id=podium&aws_secret_access_key=made-up";
    let url = format!("s3://podium/files?aws_endpoint={}&{keys}", bucket.uri());
    (bucket, url)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bucket_that_refuses_any_of_the_rights_stops_the_start() {
    let storage = Storage::new().await;
    for (verb, deed) in
        [("PUT", "write to"), ("HEAD", "read from"), ("GET", "list"), ("DELETE", "delete from")]
    {
        let (bucket, url) = bucket().await;
        Mock::given(method(verb)).respond_with(ResponseTemplate::new(403)).mount(&bucket).await;
        let refusal = Process::refusal(&storage, &["--files-url", &url]).await;
        assert!(
            refusal.contains("s3:ListBucket")
                && refusal.contains(&format!("can't {deed} the bucket")),
            "{refusal}"
        );
        assert!(!refusal.contains("made-up"), "{refusal}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bucket_that_is_down_does_not_stop_the_start() {
    let ((bucket, url), storage) = (bucket().await, Storage::new().await);
    Mock::given(any()).respond_with(ResponseTemplate::new(503)).mount(&bucket).await;
    let server = Process::serve(&storage, &["--files-url", &url]).await;
    assert!(server.output().contains("the bucket is down"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bucket_that_fails_later_holds_up_neither_the_prune_nor_a_request() {
    let (bucket, url) = bucket().await;
    let app = TestApp::with(&["--files-url", &url]).await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    cup.play_out().await;
    assert!(!ada.inbox(&app).await.is_empty());
    let recap = ada.read(&format!("{} {{ cardUrl }}", cup.field("tournamentRecap", ""))).await;

    Mock::given(method("GET")).respond_with(ResponseTemplate::new(403)).mount(&bucket).await;
    app.advance(chrono::TimeDelta::days(91));
    let prune = podium_worker::Prune { hour: 0 }.payload();
    assert!(podium_worker::perform(app.service().clone(), prune).await.is_err());
    assert_eq!(number(&app.service().db, "SELECT COUNT(*) FROM notifications").await, 0);

    let stalled = ResponseTemplate::new(200).set_delay(10 * TEST_TIMEOUT);
    Mock::given(method("HEAD")).respond_with(stalled).mount(&bucket).await;
    assert_eq!(app.visitor().download(&recap["cardUrl"]).await.status(), 503);
}

use futures_util::TryStreamExt;
use object_store::ObjectStoreExt;
use podium_service::job::Queue;
use reqwest::Method;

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

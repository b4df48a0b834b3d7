//! A server whose long-lived tasks fail must not go on looking healthy.

use clap::Parser;
use podium::cli::{Cli, Command};
use podium::server::{Overrides, Server};
use sea_orm::TransactionTrait;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_server_stops_with_an_error_when_a_task_returns_or_panics() {
    let folder = Storage::folder();
    let command = ["podium", "serve", "--listen", "127.0.0.1:0"].map(String::from);
    let Command::Serve { storage, settings } =
        Cli::parse_from(command.into_iter().chain(folder.flags())).command
    else {
        unreachable!()
    };
    for panics in [false, true] {
        let mut server = Server::start(&storage, &settings, Overrides::default()).await.unwrap();
        let app = server.app.clone();
        server.tasks.spawn("a faulty task", |_| async move { assert!(!panics, "a bug") });

        let outcome =
            tokio::time::timeout(TEST_TIMEOUT, server.stop_at(std::future::pending())).await;
        let error = format!("{:#}", outcome.unwrap().unwrap_err());
        assert!(error.starts_with("stopped because a faulty task ended"), "{error}");
        assert_eq!(error.contains("a bug"), panics);
        assert!(!podium_service::game::is_writer_answering(&app, TEST_TIMEOUT).await);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_is_unhealthy_while_its_game_writer_is_stuck() {
    let app = TestApp::on_sqlite(&[]).await;
    let table = app.table().await;
    let health = async || app.visitor().get("/healthz").await.status().as_u16();
    assert_eq!(health().await, 200);

    // The journal has only one connection for writing, so the move has to wait for this
    // transaction.
    let stall = app.service().journal.writer.begin().await.unwrap();
    let moving = tokio::spawn(async move { table.play(0, 0).await });
    eventually("the server is unhealthy", async || health().await == 503).await;
    stall.rollback().await.unwrap();
    moving.await.unwrap();
    assert_eq!(health().await, 200);
}

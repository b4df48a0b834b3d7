use std::time::Duration;

use chrono::TimeDelta;
use podium_service::account::revocation;
use podium_service::platform::job::{self, Job, Queue};
use podium_service::{Clock, Error};
use podium_worker::{Timing, consume};
use tokio_util::sync::CancellationToken;

use crate::harness::*;

const WHO: &str = "viewer { __typename }";

#[tokio::test(flavor = "multi_thread")]
async fn the_operator_names_admins_and_takes_that_back() {
    let app = TestApp::start().await;
    let (ada, guest) = (app.account("ada").await, app.guest("Bo").await);
    let admin = async |action, who: &str| {
        let done = podium(["admin", action, who]).args(app.storage.flags()).output().await;
        done.unwrap().status.success()
    };
    let ban = format!("playerBan(playerId: {})", guest.id);
    assert_eq!(ada.attempt(&ban).await, "FORBIDDEN");
    assert_eq!(ada.try_read("failedJobs { nodes { id } }").await, "FORBIDDEN");
    assert_eq!(ada.attempt(r#"jobRetry(jobId: "1")"#).await, "FORBIDDEN");
    assert!(!admin("grant", guest.id.as_str().unwrap()).await);

    assert!(admin("grant", "Ada").await);
    assert_eq!(ada.read("viewer { isServerAdmin }").await["isServerAdmin"], true);
    assert_eq!(ada.key(None).await.try_read("bans { nodes { reason } }").await, "FORBIDDEN");
    assert_eq!(ada.attempt(&format!("playerBan(playerId: {})", ada.id)).await, "CONFLICT");
    assert!(admin("revoke", ada.id.as_str().unwrap()).await);
    assert_eq!(ada.attempt(&ban).await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ban_disables_every_credential_until_it_is_lifted() {
    let mut app = TestApp::start().await;
    let (root, visitor) = (app.admin().await, app.visitor());
    let legacy = r#"legacyKeySignIn(userKey: "an-older-phone", name: "Bo")"#;
    let bo = visitor.via(legacy).await.signing_in("accountCreate", "bo", PASSWORD).await;
    let (key, mut socket) = (bo.key(None).await, bo.socket().await);
    let by_password = format!(r#"accountSignIn(username: "bo", password: "{PASSWORD}")"#);
    let ways_in = async || {
        let (token, key) = (bo.try_read(WHO).await, key.try_read(WHO).await);
        [token, key, visitor.attempt(legacy).await, visitor.attempt(&by_password).await]
    };
    let closed = ["UNAUTHENTICATED", "UNAUTHENTICATED", "FORBIDDEN", "FORBIDDEN"];
    let ban = format!(r#"playerBan(playerId: {}, reason: "Spam")"#, bo.id);

    root.run(&ban).await;
    root.run(&ban).await;
    assert_eq!(socket.receive().await, Err(4403));
    assert_eq!(ways_in().await, closed);
    assert_eq!(
        root.read("bans { nodes { reason player { id } } }").await["nodes"],
        json!([{ "reason": "Spam", "player": { "id": bo.id } }])
    );
    root.run(&format!("playerUnban(playerId: {})", bo.id)).await;
    assert_eq!(ways_in().await, ["OK"; 4]);

    root.run(&ban).await;
    app.advance(TimeDelta::days(400));
    revocation::prune(app.service()).await.unwrap();
    sql(&app.service().journal, "DELETE FROM revocations").await;
    app.restart(&[]).await;
    assert_eq!(ways_in().await, closed);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_that_was_given_up_is_listed_and_runs_again_when_retried() {
    let app = TestApp::on(Clock::system(), &[]).await;
    let (root, service) = (app.admin().await, app.service());
    job::schedule(service, podium_worker::Prune { hour: 1 }.at(service.clock.now())).await.unwrap();
    sql(&service.db, "UPDATE {jobs} SET attempts = max_attempts - 1").await;
    let (mend, is_mended) = tokio::sync::watch::channel(false);
    let handler = move |_, _| {
        let outcome = if *is_mended.borrow() { Ok(()) } else { Err(Error::internal("no disk")) };
        std::future::ready(outcome)
    };
    let timing = Timing { poll: Duration::from_millis(20), ..Timing::default() };
    let stop = CancellationToken::new();
    let worker =
        tokio::spawn(consume(service.clone(), Queue::Quick, timing, handler, stop.clone()));

    let list = "failedJobs { nodes { id kind queue attempts error failedAt nextAttemptAt } }";
    eventually("the job fails", async || root.read(list).await["nodes"] != json!([])).await;
    let mut failed = root.read(list).await["nodes"][0].take();
    let retry = format!("jobRetry(jobId: {})", failed["id"].take());
    assert!(failed["failedAt"].take().is_string());
    assert!(failed["error"].take().as_str().unwrap().ends_with("no disk"));
    let summary = ["kind", "queue", "attempts", "nextAttemptAt"].map(|field| &failed[field]);
    assert_eq!(json!(summary), json!(["prune", "quick", 35, null]));

    mend.send_replace(true);
    root.run(&retry).await;
    let done = "SELECT COUNT(*) FROM {jobs} WHERE status = 'Done'";
    eventually("the job is done", async || number(&service.db, done).await == 1).await;
    assert_eq!(root.attempt(&retry).await, "NOT_FOUND");
    stop.cancel();
    worker.await.unwrap();
}

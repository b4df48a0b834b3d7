//! `podium admin`, which works on the database while the server runs.

use anyhow::{Result, anyhow};
use podium_service::account::admin;
use podium_service::{App, Clock, Config, Creators, Error, Random};

use crate::cli::{AdminAction, Storage};
use crate::store;

/// Returns what to tell the operator.
pub async fn run(storage: &Storage, action: AdminAction) -> Result<String> {
    // These actions issue no tokens and no links, so they need none of the server's settings.
    let random = Random::system();
    let (secret, public_url) = (random.text::<32>(), "http://localhost".parse()?);
    let config = Config {
        secret,
        public_url,
        rates: None,
        creators: Creators::Anyone,
        oidc: None,
        timeouts: Default::default(),
        files: podium_service::Files::in_memory(),
        exports: Default::default(),
        studio: None,
        cluster: None,
        event_lifetime: Default::default(),
        app_url: None,
        outbound: Default::default(),
    };
    let app = App::new(store::attach(storage).await?, None, config, Clock::system(), random);

    let (username, outcome) = match &action {
        AdminAction::ResetPassword { username } => {
            let password = admin::reset_password(&app, username).await;
            (
                username,
                password.map(|it| {
                    format!("{username} is signed out everywhere. The new password is:\n{it}\n")
                }),
            )
        }
        AdminAction::Approve { username } => (
            username,
            admin::set_approved(&app, username, true)
                .await
                .map(|()| format!("{username} is approved.\n")),
        ),
        AdminAction::Unapprove { username } => {
            let outcome = admin::set_approved(&app, username, false).await;
            (username, outcome.map(|()| format!("{username} is no longer approved.\n")))
        }
        AdminAction::Grant { account } => {
            let outcome = admin::set_admin(&app, account, true).await;
            (account, outcome.map(|()| format!("{account} is an admin.\n")))
        }
        AdminAction::Revoke { account } => {
            let outcome = admin::set_admin(&app, account, false).await;
            (account, outcome.map(|()| format!("{account} is no longer an admin.\n")))
        }
    };
    app.db.close().await;
    outcome.map_err(|error| match error {
        Error::NotFound(_) => anyhow!("there is no account with the user name {username:?}"),
        other => other.into(),
    })
}

//! `podium admin`, which works on the database while the server runs.

use anyhow::{Result, anyhow, bail};
use podium_service::account::{Creators, admin, oidc};
use podium_service::{App, Clock, Config, Error, Random};

use crate::cli::{AdminAction, Storage};
use crate::store;

/// Performs the action, and returns the message to print for the operator.
pub async fn run(storage: &Storage, action: AdminAction) -> Result<String> {
    // Admin actions issue no tokens and no links, so they need none of the server's settings.
    let random = Random::system();
    let secret = random.text::<32>();
    let public_url = "http://localhost".parse()?;
    let config = Config {
        secret,
        public_url,
        rates: None,
        creators: Creators::Anyone,
        oidc: None,
        timeouts: Default::default(),
        files: podium_service::Files::in_memory(),
        videos: Default::default(),
        renderer: None,
        cluster: None,
        event_lifetime: Default::default(),
        app_url: None,
        push_contact: None,
        outbound: Default::default(),
    };
    // Admin actions touch no game, so the database can stand in for the journal.
    let db = store::attach(storage).await?;
    let app = App::new(db.clone(), db, config, Clock::system(), random);

    let outcome = perform(&app, action).await;
    app.db.close().await;
    outcome
}

async fn perform(app: &App, action: AdminAction) -> Result<String> {
    Ok(match action {
        AdminAction::ResetPassword { username } => {
            let password = admin::reset_password(app, &username)
                .await
                .map_err(name_missing_account(&username))?;
            format!("{username} is signed out everywhere. The new password is:\n{password}\n")
        }
        AdminAction::Approve { username } => {
            admin::set_approved(app, &username, true)
                .await
                .map_err(name_missing_account(&username))?;
            format!("{username} is approved.\n")
        }
        AdminAction::Unapprove { username } => {
            admin::set_approved(app, &username, false)
                .await
                .map_err(name_missing_account(&username))?;
            format!("{username} is no longer approved.\n")
        }
        AdminAction::Grant { account } => {
            admin::set_admin(app, &account, true).await.map_err(name_missing_account(&account))?;
            format!("{account} is an admin.\n")
        }
        AdminAction::Revoke { account } => {
            admin::set_admin(app, &account, false).await.map_err(name_missing_account(&account))?;
            format!("{account} is no longer an admin.\n")
        }
        AdminAction::MoveIdentities { from, to } => {
            match oidc::move_identities(app, from.as_str(), to.as_str()).await? {
                (0, 0) => bail!("there is no identity at {from}"),
                (moved, 0) => format!("Identities moved to {to}: {moved}.\n"),
                (moved, staying) => format!(
                    "Identities moved to {to}: {moved}. Left, because their person has signed in there \
                     already: {staying}.\nTo keep what those people have at the new URL, run \
                     `podium admin forget-identities {from}`.\n"
                ),
            }
        }
        AdminAction::ForgetIdentities { issuer } => {
            match oidc::forget_identities(app, issuer.as_str()).await? {
                0 => bail!("there is no identity at {issuer}"),
                count => format!("Identities deleted: {count}.\n"),
            }
        }
    })
}

fn name_missing_account(username: &str) -> impl Fn(Error) -> anyhow::Error {
    move |error| match error {
        Error::NotFound(_) => anyhow!("there is no account with the user name {username:?}"),
        other => other.into(),
    }
}

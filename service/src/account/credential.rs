//! A player's credentials, such as a password or an API key: listing them, and the rules for adding
//! and removing one.
//!
//! A token alone is not enough to add a credential or to remove one that signs in, because the
//! token may have been stolen. Those changes need fresh proof, which means that the token comes
//! from a sign-in of the last few minutes.

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::{account, api_key, identity, legacy_key, player};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder};
use sha2::{Digest, Sha256};

use super::{SignedIn, key, lock_player, player as players, revocation, sign_out};
use crate::id::{ApiKeyId, PlayerId};
pub use crate::platform::caller::CredentialKind as Kind;
pub(super) use crate::platform::caller::Proof;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, Session};

/// How long a sign-in counts as fresh proof.
const FRESH_FOR: TimeDelta = TimeDelta::minutes(5);
/// An upper bound on a player's credentials: their API keys, and a few that they sign in with.
pub const MAX_CREDENTIALS: usize = key::MAX_KEYS + 10;

const MISSING: Error = Error::NotFound("way in");

impl Kind {
    fn signs_in(self) -> bool {
        matches!(self, Self::Password | Self::Identity | Self::LegacyKey)
    }
}

impl Proof {
    pub(super) fn now(app: &App, kind: Kind) -> Option<Self> {
        Some(Self { kind, at: app.clock.now() })
    }
}

/// Something that gives access to a player's account.
#[derive(Debug, Clone)]
pub struct Credential {
    pub id: String,
    pub kind: Kind,
    /// The user name, the issuer, or what the API key is called.
    pub name: Option<String>,
    pub created_at: DateTime<Utc>,
    /// False if this is the only credential that the player has, apart from API keys.
    pub is_removable: bool,
}

/// Lists the player's credentials, oldest first.
#[crate::boxed]
pub async fn list(app: &App, session: &Session) -> Result<Vec<Credential>> {
    let txn = app.db.snapshot().await?;
    let player = players::with_account(&txn, session).await?.0;
    of(&txn, &player).await
}

pub(crate) async fn of(
    db: &impl ConnectionTrait,
    player: &player::Model,
) -> Result<Vec<Credential>> {
    let me = player.id;
    let hex = player.id.0.simple();
    let row =
        |id, kind, name, created_at| Credential { id, kind, name, created_at, is_removable: true };
    let mut all = Vec::new();
    let legacy = legacy_key::Entity::find().filter(legacy_key::Column::PlayerId.eq(me));
    if legacy.one(db).await?.is_some() {
        all.push(row(format!("legacy_{hex}"), Kind::LegacyKey, None, player.created_at));
    }
    if let Some(it) = account::Entity::find_by_id(me).one(db).await? {
        all.push(row(format!("password_{hex}"), Kind::Password, Some(it.username), it.created_at));
    }
    for it in identity::Entity::find().filter(identity::Column::PlayerId.eq(me)).all(db).await? {
        let id = format!("identity_{hex}_{}", hex::encode(&Sha256::digest(&it.issuer)[..4]));
        all.push(row(id, Kind::Identity, Some(it.issuer), it.created_at));
    }
    if all.is_empty() {
        all.push(row(format!("guest_{hex}"), Kind::GuestToken, None, player.created_at));
    }
    if let [last] = &mut all[..] {
        last.is_removable = false;
    }
    let keys = api_key::Entity::find().filter(api_key::Column::OwnerId.eq(me));
    for it in keys.order_by_asc(api_key::Column::Id).all(db).await? {
        all.push(row(it.id.to_string(), Kind::ApiKey, Some(it.name), it.created_at));
    }
    all.sort_by_key(|it| it.created_at);
    Ok(all)
}

/// Locks the session's player before a credential is added. Fails if fresh proof is needed and the
/// session has none.
pub(super) async fn lock_with_proof(write: &Write<'_>, session: &Session) -> Result<player::Model> {
    let player = lock_player(write, session).await?;
    require_proof(write.app, session, &of(&write.txn, &player).await?)?;
    Ok(player)
}

/// Fails unless the session signed in recently. A player who has no credential to sign in with
/// can't do that, and so needs no proof.
fn require_proof(app: &App, session: &Session, all: &[Credential]) -> Result<()> {
    let is_fresh = session.proof.is_some_and(|proof| app.clock.now() < proof.at + FRESH_FOR);
    match is_fresh || !all.iter().any(|it| it.kind.signs_in()) {
        true => Ok(()),
        false => Err(Error::ProofRequired),
    }
}

/// Removes a credential, and returns a token that works afterwards. Removing a credential that
/// signs in also signs out every device, because a stranger may have signed in with it.
#[crate::boxed]
pub async fn remove(app: &App, caller: &Caller, id: &str) -> Result<SignedIn> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let mut player = lock_player(&write, session).await?;
    let all = of(&write.txn, &player).await?;
    let gone = all.iter().find(|it| it.id == id).ok_or(MISSING)?;
    if !gone.is_removable {
        return Err(Error::conflict("That is your last way in. Add another first."));
    }
    if gone.kind == Kind::ApiKey {
        let revoked = delete(&write, player.id, gone).await?;
        revocation::commit(write, Vec::from_iter(revoked)).await?;
    } else {
        require_proof(app, session, &all)?;
        player = sign_out::commit_new_generation(write, player, vec![gone.clone()]).await?;
    }
    let account = account::Entity::find_by_id(player.id).one(&app.db.reader).await?;
    SignedIn::new(app, player, account, session.id, session.proof)
}

/// Returns the credentials to remove when a player recovers their account, which are all but those
/// in `keep`. If `keep` is not given, only the credential that the session signed in with is kept.
/// Removing that credential needs fresh proof, so that a stolen token can't lock its owner out.
pub(super) async fn to_remove_on_recovery(
    write: &Write<'_>,
    session: &Session,
    player: &player::Model,
    keep: Option<&[String]>,
) -> Result<Vec<Credential>> {
    let all = of(&write.txn, player).await?;
    let of_kind = |kind| all.iter().rfind(|it| it.kind == kind);
    let own = session.proof.and_then(|proof| of_kind(proof.kind)).or(of_kind(Kind::Password));
    let own = own.or(all.iter().find(|it| it.kind.signs_in())).map(|it| it.id.clone());
    let keep = keep.unwrap_or(own.as_slice());

    let (kept, gone) = split(all.clone(), keep)?;
    if own.as_ref().is_some_and(|own| !keep.contains(own)) {
        if !kept.iter().any(|it| it.kind.signs_in()) {
            return Err(Error::invalid("keep", "must name something that you can sign in with"));
        }
        require_proof(write.app, session, &all)?;
    }
    Ok(gone)
}

/// Returns the credentials to remove after the password has been set, which are all but the
/// password and those in `keep`.
pub(super) async fn to_remove_with_new_password(
    write: &Write<'_>,
    player: &player::Model,
    keep: &[String],
) -> Result<Vec<Credential>> {
    let (_, mut gone) = split(of(&write.txn, player).await?, keep)?;
    gone.retain(|it| it.kind != Kind::Password);
    Ok(gone)
}

/// Splits credentials into those that `keep` names and the rest. Fails if `keep` has an unknown id.
fn split(all: Vec<Credential>, keep: &[String]) -> Result<(Vec<Credential>, Vec<Credential>)> {
    if !keep.iter().all(|id| all.iter().any(|it| it.id == *id)) {
        return Err(MISSING);
    }
    Ok(all.into_iter().partition(|it| keep.contains(&it.id)))
}

/// Deletes a credential's row. An API key is recognised without its row, so for an API key this
/// returns a revocation that the caller must commit with the write.
pub(super) async fn delete(
    write: &Write<'_>,
    player: PlayerId,
    credential: &Credential,
) -> Result<Option<revocation::Revocation>> {
    let txn = &write.txn;
    match credential.kind {
        Kind::GuestToken => {}
        Kind::Password => _ = account::Entity::delete_by_id(player).exec(txn).await?,
        Kind::Identity => {
            let own = identity::Entity::delete_many().filter(identity::Column::PlayerId.eq(player));
            own.filter(identity::Column::Issuer.eq(credential.name.clone())).exec(txn).await?;
        }
        Kind::LegacyKey => {
            let own = legacy_key::Column::PlayerId.eq(player);
            legacy_key::Entity::delete_many().filter(own).exec(txn).await?;
        }
        Kind::ApiKey => {
            let id: ApiKeyId = credential.id.parse().map_err(|_| MISSING)?;
            api_key::Entity::delete_by_id(id).exec(txn).await?;
            return Ok(Some(revocation::new(write.app, revocation::Kind::Deleted, id.0)));
        }
    }
    Ok(None)
}

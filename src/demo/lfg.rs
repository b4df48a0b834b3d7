//! The demo's queue: a tournament that is open for registration, with players looking for a team.

use podium_service::id::TournamentId;
use podium_service::tournament::lfg::{self, Card, Joining, ProfileChanges, SkillTier, VoiceChat};
use podium_service::tournament::{self, Format, NewStage, NewTournament, Settings, set};
use podium_service::{App, Caller, Error, Result, account};

const SEEKERS: [(&str, &str, SkillTier, &str); 3] = [
    ("Wren", "Free all evening", SkillTier::Advanced, "Anchor"),
    ("Kite", "First tournament, be kind", SkillTier::Beginner, "French"),
    ("Tern", "Can shot-call", SkillTier::Expert, "Support"),
];

/// Creates the tournament and fills its queue. The organiser joins the queue too, and each of the
/// other players likes the organiser's group.
pub(super) async fn open(app: &App, organiser: &Caller) -> Result<TournamentId> {
    let new = NewTournament {
        name: "Sunday Trios".to_owned(),
        club: None,
        stages: vec![NewStage { format: Format::SingleElimination, ..NewStage::default() }],
        settings: Settings { min_team_size: set(3), max_team_size: set(3), ..Settings::default() },
    };
    let id = tournament::create(app, organiser, new).await?.id();
    let view = lfg::join(app, organiser, id, Joining::default()).await?;
    let liked = view.key(view.own().ok_or(Error::NotFound("group"))?);
    for (name, note, tier, tag) in SEEKERS {
        let session = account::create_guest(app, organiser.address, name).await?.profile.session;
        let seeker = Caller { session: Some(session), ..organiser.clone() };
        let card = Card {
            voice_chat: Some(VoiceChat::Yes),
            skill_tier: Some(tier),
            tags: vec![tag.to_owned()],
        };
        let profile = ProfileChanges {
            note: Some(Some(note.to_owned())),
            stay_as_sub: Some(true),
            card: Some(card),
            ..ProfileChanges::default()
        };
        lfg::join(app, &seeker, id, Joining { profile, steps: Vec::new() }).await?;
        lfg::like(app, &seeker, liked).await?;
    }
    Ok(id)
}

use async_graphql::{ID, InputObject, MaybeUndefined};
use podium_service::tournament::lfg::{Card, ProfileChanges, Step};

use super::profile::{SkillTier, VoiceChat};
use crate::error::Result;
use crate::scalar::{DateTime, never_null, target};

/// What a player brings to a team.
#[derive(InputObject)]
pub(super) struct LfgCardInput {
    /// Whether they can talk.
    voice_chat: Option<VoiceChat>,
    /// How good they are.
    skill_tier: Option<SkillTier>,
    /// Up to five roles, weapons or languages, of 30 characters each.
    tags: Option<Vec<String>>,
}

impl From<LfgCardInput> for Card {
    fn from(it: LfgCardInput) -> Self {
        Self {
            voice_chat: it.voice_chat.map(Into::into),
            skill_tier: it.skill_tier.map(Into::into),
            tags: it.tags.unwrap_or_default(),
        }
    }
}

/// Changes to what the caller shows in a queue. What is left out is kept.
#[derive(InputObject)]
pub(super) struct LfgMemberInput {
    /// At most 160 characters. Null clears it.
    note: MaybeUndefined<String>,
    /// Whether to be a sub if they have no team at the start.
    stay_as_sub: MaybeUndefined<bool>,
    /// It replaces the whole card. Null clears it.
    card: MaybeUndefined<LfgCardInput>,
    /// Changes this part of the card alone. Null clears it.
    voice_chat: MaybeUndefined<VoiceChat>,
    /// Changes this part of the card alone. Null clears it.
    skill_tier: MaybeUndefined<SkillTier>,
}

impl LfgMemberInput {
    pub fn changes(self) -> Result<ProfileChanges> {
        let card: Option<Option<Card>> = self.card.map_value(Card::from).into();
        let stay_as_sub = never_null("stayAsSub", self.stay_as_sub)?;
        Ok(ProfileChanges {
            note: self.note.into(),
            stay_as_sub,
            card: card.map(Option::unwrap_or_default),
            voice_chat: self.voice_chat.map_value(Into::into).into(),
            skill_tier: self.skill_tier.map_value(Into::into).into(),
        })
    }
}

/// From some time on, more people can see a group. Each step adds to those before it.
#[derive(InputObject)]
pub(super) struct LfgVisibilityStepInput {
    /// The members of a club that the group's owner is in. Left out, everyone.
    club_id: Option<ID>,
    /// Left out, from now. At least one step must be.
    starts_at: Option<DateTime>,
}

pub(super) fn steps(steps: Vec<LfgVisibilityStepInput>) -> Result<Vec<Step>> {
    let step = |it: LfgVisibilityStepInput| {
        Ok(Step {
            club: it.club_id.map(|id| target(&id, "club")).transpose()?,
            at: it.starts_at.map(|at| at.0),
        })
    };
    steps.into_iter().map(step).collect()
}

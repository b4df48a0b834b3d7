//! The demo's crowd, who predict each play-off and react to its matches.

use podium_bracket::{MatchKey, Slot};
use podium_service::tournament::Tournament;
use podium_service::{App, Caller, Random, Result, prediction, reaction};

const NAMES: [&str; 3] = ["Quinn", "Rosa", "Sami"];
const EMOJI: [&str; 5] = ["🔥", "👏", "😮", "🎯", "🍿"];

pub(super) struct Crowd(Vec<Caller>);

impl Crowd {
    pub async fn gather(app: &App) -> Result<Self> {
        let mut fans = Vec::new();
        for name in NAMES {
            fans.push(super::guest(app, name).await?.0);
        }
        Ok(Self(fans))
    }

    /// Has each fan predict a stage that has just been drawn. They mostly pick the better seed.
    pub async fn predict(
        &self,
        app: &App,
        random: &Random,
        whole: &Tournament,
        stage: usize,
    ) -> Result<()> {
        let Some((draw, bracket)) = whole.draw.as_ref().zip(whole.bracket(stage)) else {
            return Ok(());
        };
        for fan in &self.0 {
            let mut picks = podium_bracket::Prediction::default();
            for (index, _) in
                bracket.matches().filter(|&(index, _)| bracket.pick_worth(index).is_some())
            {
                let [Slot::Team(home), Slot::Team(away)] = picks.choices(bracket)[index.0] else {
                    continue;
                };
                let team =
                    if random.bytes::<1>()[0] < 192 { home.min(away) } else { home.max(away) };
                let pick = (draw.id(MatchKey { stage, index }), Some(whole.teams[team].id));
                picks = prediction::pick(app, fan, vec![pick]).await?.1;
            }
        }
        Ok(())
    }

    /// Has some of the fans, chosen at random, react to a match.
    pub async fn cheer(
        &self,
        app: &App,
        random: &Random,
        id: podium_service::id::MatchId,
    ) -> Result<()> {
        for fan in &self.0 {
            if let Some(emoji) = EMOJI.get(usize::from(random.bytes::<1>()[0] % 8)) {
                reaction::toggle(app, fan, id, emoji).await?;
            }
        }
        Ok(())
    }
}

//! What people call a round.

use super::{Format, Layout, MatchIndex, Section};

impl Layout {
    /// The name of a match's round, such as "Losers Semi-Final".
    pub fn label(&self, index: MatchIndex) -> String {
        let fixture = &self[index];
        let winners_rounds = self.teams.next_power_of_two().ilog2();
        let (prefix, rounds) = match (fixture.address.section, self.format) {
            (Section::ThirdPlace, _) => return "Third-Place Match".into(),
            (Section::GrandFinal, _) if fixture.is_reset() => return "Grand Final Reset".into(),
            (Section::GrandFinal, _) => return "Grand Final".into(),
            (Section::Winners, Format::Single { .. }) => ("", winners_rounds),
            (Section::Winners, Format::Double) => ("Winners ", winners_rounds),
            (Section::Losers, _) => ("Losers ", 2 * (winners_rounds - 1)),
        };
        match rounds - fixture.address.round {
            0 => format!("{prefix}Final"),
            1 => format!("{prefix}Semi-Final"),
            2 => format!("{prefix}Quarter-Final"),
            _ => format!("{prefix}Round {}", fixture.address.round),
        }
    }
}

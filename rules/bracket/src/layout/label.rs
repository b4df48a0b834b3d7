//! The display names of rounds and groups.

use super::{Layout, MatchIndex, Section};

/// The name of a group whose number counts from 1: A to Z, and then AA, AB and so on.
pub fn group_name(group: u32) -> String {
    let (before, last) = ((group - 1) / 26, char::from(b'A' + ((group - 1) % 26) as u8));
    if before == 0 { last.into() } else { format!("{}{last}", group_name(before)) }
}

impl Layout {
    /// The name of a match's round, such as "Losers Semi-Final" or "Group B, Round 2".
    pub fn label(&self, index: MatchIndex) -> String {
        let fixture = &self[index];
        let section = fixture.address.section;
        let round = fixture.address.round;
        let prefix = match section {
            Section::Group if self.groups == 1 => return format!("Round {round}"),
            Section::Group => {
                return format!("Group {}, Round {round}", group_name(fixture.address.group));
            }
            Section::ThirdPlace => return "Third-Place Match".into(),
            Section::GrandFinal if fixture.is_reset() => return "Grand Final Reset".into(),
            Section::GrandFinal => return "Grand Final".into(),
            Section::Winners if self.rounds(Section::GrandFinal) == 0 => "",
            Section::Winners => "Winners ",
            Section::Losers => "Losers ",
        };
        match self.rounds(section) - round {
            0 => format!("{prefix}Final"),
            1 => format!("{prefix}Semi-Final"),
            2 => format!("{prefix}Quarter-Final"),
            _ => format!("{prefix}Round {round}"),
        }
    }
}

//! The list of all badges.

use crate::Totals;

#[derive(Debug, PartialEq, Eq)]
pub struct Badge {
    pub key: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub emoji: &'static str,
    /// How the badge is earned, or `None` for a badge that only organisers award.
    pub rule: Option<Rule>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rule {
    pub figure: Figure,
    pub at_least: u32,
}

/// Something that is counted over a career.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    /// Matches played, not counting forfeits.
    Matches,
    Wins,
    Events,
    Titles,
    Podiums,
    OvertimeWins,
    /// The widest margin of any win.
    Margin,
    /// The longest run of wins.
    Streak,
    CalledChampions,
}

#[rustfmt::skip]
pub const CATALOGUE: &[Badge] = &[
    by_rule("first_match", "🎬", "Debut", "Play a match", Figure::Matches, 1),
    by_rule("matches_25", "🎟️", "Regular", "Play 25 matches", Figure::Matches, 25),
    by_rule("matches_100", "💯", "Centurion", "Play 100 matches", Figure::Matches, 100),
    by_rule("first_win", "✅", "Off the mark", "Win a match", Figure::Wins, 1),
    by_rule("wins_10", "🔟", "Ten up", "Win 10 matches", Figure::Wins, 10),
    by_rule("wins_50", "🏏", "Half-century", "Win 50 matches", Figure::Wins, 50),
    by_rule("events_5", "👋", "Familiar face", "Play in 5 tournaments", Figure::Events, 5),
    by_rule("events_25", "🛋️", "Part of the furniture", "Play in 25 tournaments", Figure::Events, 25),
    by_rule("first_title", "🏆", "Champion", "Win a tournament", Figure::Titles, 1),
    by_rule("titles_5", "👑", "Dynasty", "Win 5 tournaments", Figure::Titles, 5),
    by_rule("first_podium", "🥉", "On the podium", "Finish in the top three", Figure::Podiums, 1),
    by_rule("podiums_10", "🏅", "Podium regular", "Finish in the top three 10 times", Figure::Podiums, 10),
    by_rule("first_overtime_win", "🧊", "Cool head", "Win a match in overtime", Figure::OvertimeWins, 1),
    by_rule("overtime_wins_5", "🦉", "Night owl", "Win 5 matches in overtime", Figure::OvertimeWins, 5),
    by_rule("margin_5", "😎", "Comfortable", "Win a match by 5 or more", Figure::Margin, 5),
    by_rule("margin_10", "🌋", "Landslide", "Win a match by 10 or more", Figure::Margin, 10),
    by_rule("streak_3", "🎩", "Hat-trick", "Win 3 matches in a row", Figure::Streak, 3),
    by_rule("streak_10", "🔥", "Unstoppable", "Win 10 matches in a row", Figure::Streak, 10),
    by_rule("first_called_champion", "🎯", "Called it", "Predict a champion", Figure::CalledChampions, 1),
    by_rule("called_champions_5", "🔮", "Oracle", "Predict 5 champions", Figure::CalledChampions, 5),
    by_hand("good_sport", "🤝", "Good sport", "Played fair and kept smiling"),
    by_hand("crowd_favourite", "📣", "Crowd favourite", "Had the room on their side"),
    by_hand("play_of_the_day", "✨", "Play of the day", "Made the moment that everyone talks about"),
    by_hand("most_improved", "📈", "Most improved", "Came a long way"),
];

impl Badge {
    pub fn find(key: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|badge| badge.key == key)
    }

    pub(crate) fn is_met_by(&self, totals: &Totals) -> bool {
        self.rule.is_some_and(|rule| totals.figure(rule.figure) >= rule.at_least)
    }
}

type Text = &'static str;

const fn by_rule(
    key: Text,
    emoji: Text,
    name: Text,
    description: Text,
    figure: Figure,
    at_least: u32,
) -> Badge {
    Badge { rule: Some(Rule { figure, at_least }), ..by_hand(key, emoji, name, description) }
}

const fn by_hand(key: Text, emoji: Text, name: Text, description: Text) -> Badge {
    Badge { key, name, description, emoji, rule: None }
}

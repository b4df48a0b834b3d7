use std::collections::HashSet;

use podium_badge::{CATALOGUE, Event, Meeting, Outcome, Run, Totals, earned};

/// Makes an event with one match for each letter: `w` is a win by 1, `W` a win by 10 in overtime,
/// `f` a win by forfeit, `d` a draw and `l` a loss.
fn event(place: u32, matches: &str) -> Event<()> {
    let meeting = |letter| {
        let (outcome, points) = match letter {
            'w' => (Outcome::Win, [2, 1]),
            'W' => (Outcome::Win, [12, 2]),
            'f' => (Outcome::Win, [0, 0]),
            'd' => (Outcome::Draw, [1, 1]),
            _ => (Outcome::Loss, [0, 20]),
        };
        Meeting {
            opponent: (),
            outcome,
            is_forfeit: letter == 'f',
            points,
            had_overtime: letter == 'W',
        }
    };
    let run = Run {
        is_on_podium: place <= 3,
        is_champion: place == 1,
        meetings: matches.chars().map(meeting).collect(),
    };
    Event { run: Some(run), called_champion: false }
}

fn badges(career: &[Event<()>]) -> Vec<(&'static str, usize)> {
    earned(career).into_iter().map(|(badge, event)| (badge.key, event)).collect()
}

#[test]
fn a_badge_belongs_to_the_event_that_first_met_its_rule() {
    let watched = Event { run: None, called_champion: true };
    assert_eq!(
        badges(&[event(9, "l"), event(3, "lwf"), watched, event(1, "W"), event(1, "W")]),
        [
            ("first_match", 0),
            ("first_win", 1),
            ("first_podium", 1),
            ("first_called_champion", 2),
            ("first_title", 3),
            ("first_overtime_win", 3),
            ("margin_5", 3),
            ("margin_10", 3),
            ("streak_3", 3),
        ]
    );
}

#[test]
fn a_draw_ends_a_streak_and_a_forfeit_has_no_score() {
    let totals = Totals::of(&[event(4, "wfdw"), event(2, "l")]);
    assert_eq!(
        (totals.longest_streak, totals.matches(), totals.win_percentage()),
        (2, 5, Some(60.0))
    );
    assert_eq!((totals.score_for, totals.score_against, totals.widest_margin), (5, 23, 1));
}

#[test]
fn keys_are_unique_and_a_long_career_earns_every_badge_that_has_a_rule_once() {
    assert_eq!(CATALOGUE.iter().map(|it| it.key).collect::<HashSet<_>>().len(), CATALOGUE.len());
    let career = vec![Event { called_champion: true, ..event(1, "WWWW") }; 30];
    assert_eq!(badges(&career).len(), CATALOGUE.iter().filter(|it| it.rule.is_some()).count());
}

//! Plays tournaments at random, writes them as Challonge exports, and reads them back.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

pub fn formats() -> [Vec<Plan>; 8] {
    let groups = |groups| Plan::from(Format::RoundRobin { groups, meetings: 1 });
    let swiss = Plan::from(Format::Swiss(Swiss { rounds: Some(3), ..Swiss::default() }));
    [
        vec![Format::Single { third_place: false }.into()],
        vec![Format::Single { third_place: true }.into()],
        vec![Format::Double { reset: true }.into()],
        vec![Format::Double { reset: false }.into()],
        vec![Format::RoundRobin { groups: 1, meetings: 2 }.into()],
        vec![swiss.clone()],
        vec![groups(2), Format::Double { reset: true }.into()],
        vec![Plan { advance: Some(4), ..swiss }, Format::Single { third_place: false }.into()],
    ]
}

/// Plays a tournament at random. Returns `None` if the format doesn't take that many teams.
pub fn play(plans: Vec<Plan>, teams: usize, random: &mut StdRng) -> Option<Competition> {
    let mut cup = Competition::start(plans, teams, NOW).ok()?;
    while !cup.is_complete() {
        let ready = cup.matches().filter(|(_, it)| it.status().is_playable()).map(|(key, _)| key);
        let ready: Vec<_> = ready.collect();
        if ready.is_empty() {
            cup.start_stage(cup.current() + 1, None, NOW).unwrap();
        }
        for key in ready {
            let low = random.random_range(0..5);
            let action = if random.random() { result(5, low) } else { result(low, 5) };
            cup.play(key, action, Downstream::Protect, NOW).unwrap();
        }
    }
    Some(cup)
}

pub fn exported(cup: &Competition) -> Value {
    let last = &cup.brackets()[cup.current()];
    let participant = |row: &Standing| {
        json!({
            "id": row.team, "seed": row.team, "name": format!("Team {}", row.team.0),
            "active": last.entrant(row.team).is_some(), "final_rank": row.place,
            "group_player_ids": [row.team.0 + 1],
        })
    };
    let state = |(id, (key, state)): (u32, (MatchKey, &Match))| {
        let Address { section, group, round, .. } = cup.fixture(key).address;
        let round = match section {
            Section::Group | Section::Winners => round.into(),
            Section::Losers => -i64::from(round),
            Section::ThirdPlace => 0,
            Section::GrandFinal => i64::from(last.layout().rounds(Section::Winners)) + 1,
        };
        let group = (key.stage < cup.current()).then_some(group);
        let player = |team: Seed| team.0 + u32::from(group.is_some());
        let ([home, away], score) = (state.teams()?.map(player), state.play.score()?);
        Some(json!({
            "id": id, "state": "complete", "round": round, "group_id": group,
            "player1_id": home, "player2_id": away, "winner_id": state.winner().map(player),
            "scores_csv": format!("{}-{}", score.home, score.away),
        }))
    };
    let (kind, modifier) = match last.plan().format {
        Format::Single { .. } => (SINGLE, None),
        Format::Double { reset } => (DOUBLE, (!reset).then_some("single match")),
        Format::RoundRobin { .. } => (LEAGUE, None),
        Format::Swiss(_) => (SWISS, None),
    };
    json!({
        "tournament_type": kind, "state": "complete", "grand_finals_modifier": modifier,
        "participants": cup.standings().iter().map(participant).collect::<Value>(),
        "matches": (1..).zip(cup.matches()).filter_map(state).collect::<Value>(),
    })
}

fn outcome(cup: &Competition) -> Vec<(Seed, Option<u32>, Record)> {
    let mut rows: Vec<_> =
        cup.standings().iter().map(|it| (it.team, it.place, it.record)).collect();
    rows.sort_by_key(|row| row.0);
    rows
}

#[test]
fn every_format_and_size_comes_back_with_its_places_and_records() {
    let random = &mut StdRng::seed_from_u64(1);
    for teams in (2..=20).chain([33]) {
        for cup in formats().into_iter().filter_map(|plans| play(plans, teams, random)) {
            // A Swiss group in which everyone met can't be told from a round robin.
            if teams == 3 && cup.current() == 1 {
                continue;
            }
            let export = exported(&cup);
            assert_eq!(outcome(&import(&export)), outcome(&cup), "{export}");
        }
    }
}

#[test]
fn the_largest_bracket_is_read() {
    let plans = vec![Format::Double { reset: true }.into()];
    let cup = play(plans, MAX_TEAMS, &mut StdRng::seed_from_u64(2)).unwrap();
    assert_eq!(import(&exported(&cup)).champion(), cup.champion());
}

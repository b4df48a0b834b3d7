#![allow(clippy::unwrap_used)]

use std::time::Duration;

use podium_recap::*;

const TEAMS: [&str; 4] = ["Owls", "Foxes", "Hares", "Moles"];
const ROSTERS: [[&str; 2]; 4] = [["Ada", "Bo"], ["Cy", "Di"], ["Ed", "Flo"], ["Gus", "Hal"]];

struct Evening {
    places: [u32; 4],
    matches: Vec<Played>,
}

/// Each result is the home seed and score, then the away score and seed.
fn evening(places: [u32; 4], results: &[(usize, u32, u32, usize)]) -> Evening {
    let matches =
        results.iter().enumerate().map(|(index, &(home, home_score, away_score, away))| Played {
            id: MatchRef(index),
            teams: [TeamRef(home - 1), TeamRef(away - 1)],
            result: home_score.cmp(&away_score),
            games: vec![[home_score, away_score]],
            overtimes: 0,
            duration: None,
            elimination: true,
        });
    Evening { places, matches: matches.collect() }
}

/// Double elimination, which the Moles win from the losers' side.
fn comeback() -> Evening {
    let results = [
        (1, 10, 2, 4),
        (2, 10, 9, 3),
        (4, 10, 5, 3),
        (1, 10, 7, 2),
        (2, 8, 10, 4),
        (1, 11, 12, 4),
        (1, 9, 10, 4),
    ];
    let mut evening = evening([2, 3, 4, 1], &results);
    evening.matches[5].overtimes = 2;
    evening
}

impl Evening {
    fn summary(&self) -> Summary {
        Summary::new(
            self.places.map(|place| Team { place, players: 2 }).into(),
            self.matches.clone(),
        )
    }

    fn overall(&self, mvp: Mvp) -> Vec<Block> {
        self.summary().overall(mvp).iter().map(|fact| fact.block(self)).collect()
    }

    fn player(&self, seed: usize) -> Vec<Block> {
        self.summary()
            .player(PlayerRef(TeamRef(seed - 1), 0))
            .iter()
            .map(|fact| fact.block(self))
            .collect()
    }
}

impl Names for Evening {
    fn points(&self) -> &str {
        "cups"
    }

    fn team(&self, team: TeamRef) -> &str {
        TEAMS[team.0]
    }

    fn roster(&self, team: TeamRef) -> Vec<&str> {
        ROSTERS[team.0].into()
    }

    fn round(&self, id: MatchRef) -> String {
        format!("Round {}", id.0 + 1)
    }

    fn table_finish(&self, last_match: MatchRef, _: u32) -> Option<String> {
        self.matches.get(last_match.0).filter(|it| !it.elimination).map(|_| "Groups".into())
    }

    fn has_champion(&self) -> bool {
        true
    }

    fn scoreline(&self, id: MatchRef) -> String {
        format!("{:?}", self.matches[id.0].games[0])
    }
}

fn lines(blocks: &[Block]) -> Vec<String> {
    let line = |block: &Block| {
        let number = block.number.map_or("-".into(), |number| number.to_string());
        format!(
            "{} {number} | {}: {} | {}",
            block.key,
            block.label,
            block.value,
            block.sublabel.as_deref().unwrap_or("-")
        )
    };
    blocks.iter().map(line).collect()
}

fn find(blocks: Vec<Block>, key: &str) -> Option<Block> {
    blocks.into_iter().find(|block| block.key == key)
}

#[test]
fn the_overall_recap_tells_the_evening() {
    assert_eq!(
        lines(&comeback().overall(Mvp::BestRecord)),
        [
            "champion 1 | Champion: Moles | -",
            "runner_up 2 | Runner-up: Owls | -",
            "third_place 3 | Third place: Foxes | -",
            "biggest_upset 3 | Biggest upset: Seed 4 beat seed 1 | [11, 12], Round 6",
            "highest_scoring 23 | Most cups in a match: 23 | [11, 12], Round 6",
            "closest 1 | Closest match: Won by 1 | [11, 12], Round 6",
            "longest 2 | Longest match: 2 overtimes | [11, 12], Round 6",
            "best_score 12 | Most cups by one team: 12 | [11, 12], Round 6",
            "total_score 123 | Total cups: 123 | -",
            "total_matches 7 | Matches played: 7 | -",
            "overtime_matches 1 | Overtime matches: 1 | 2 overtime periods",
            "mvp 80 | MVP: Gus, Hal | Moles, 80% won",
            "team_count 4 | Teams: 4 | -",
            "attendance 8 | Players: 8 | -",
        ]
    );
}

#[test]
fn a_champions_nemesis_is_the_opponent_with_the_worst_difference() {
    assert_eq!(
        lines(&comeback().player(4)),
        [
            "placement 1 | Finish: Champion | Place 1 of 4",
            "record 80 | Record: 4–1 | 80% won",
            "scored 44 | Total cups scored: 44 | -",
            "conceded 43 | Total cups conceded: 43 | -",
            "biggest_blowout 5 | Biggest win: +5 | [10, 5], Round 3",
            "win_streak 4 | Longest win streak: 4 | -",
            "nemesis -6 | Nemesis: Owls | Difference in cups: −6",
            "victim 5 | Favourite opponent: Hares | Difference in cups: +5",
            "overtime 1 | In overtime: 1–0 | -",
            "partner 80 | Partner: Hal | 4–1 together",
        ]
    );
}

#[test]
fn a_player_without_a_win_has_no_blocks_about_winning() {
    assert_eq!(
        lines(&comeback().player(3)),
        [
            "placement - | Finish: Round 3 | Place 4 of 4",
            "record 0 | Record: 0–2 | 0% won",
            "scored 14 | Total cups scored: 14 | -",
            "conceded 20 | Total cups conceded: 20 | -",
            "nemesis -5 | Nemesis: Moles | Difference in cups: −5",
            "partner 0 | Partner: Flo | 0–2 together",
        ]
    );
}

#[test]
fn the_team_that_dealt_the_last_loss_is_the_nemesis_even_if_it_was_outscored() {
    let nemesis = find(comeback().player(1), "nemesis").unwrap();
    assert_eq!((nemesis.team, nemesis.number), (Some(TeamRef(3)), Some(6.0)));
}

#[test]
fn ties_go_to_the_earliest_match_or_the_better_seed() {
    let evening = evening([1, 2, 3, 3], &[(1, 2, 1, 4), (2, 2, 1, 3), (1, 2, 1, 2)]);
    let overall = evening.overall(Mvp::BestRecord);
    let keys = |key| overall.iter().filter(|block| block.key == key).count();
    assert_eq!(
        [keys("third_place"), keys("biggest_upset"), keys("longest"), keys("overtime_matches")],
        [2, 0, 0, 1]
    );
    assert!(overall.iter().filter_map(|block| block.r#match).all(|id| id == MatchRef(0)));
    for key in ["nemesis", "victim"] {
        assert_eq!(find(evening.player(1), key).unwrap().team, Some(TeamRef(1)));
    }
}

#[test]
fn among_equal_overtimes_the_longer_match_is_the_longest() {
    let mut evening = evening([1, 2, 3, 3], &[(1, 2, 1, 4), (2, 2, 1, 3), (1, 2, 1, 2)]);
    evening.matches[1].duration = Some(Duration::from_secs(3900));
    evening.matches[2].duration = Some(Duration::from_secs(600));
    let longest = find(evening.overall(Mvp::BestRecord), "longest").unwrap();
    assert_eq!(
        (longest.r#match, longest.number, &*longest.value),
        (Some(MatchRef(1)), Some(0.0), "1 h 5 min")
    );
}

#[test]
fn the_mvp_has_the_best_record_unless_the_setting_names_the_champion() {
    // The Owls and the Foxes both win two of three, and the Foxes by more.
    let evening = evening([1, 2, 3, 4], &[(1, 1, 0, 4), (2, 9, 0, 3), (1, 0, 9, 2), (1, 1, 0, 2)]);
    assert_eq!(find(evening.overall(Mvp::BestRecord), "mvp").unwrap().team, Some(TeamRef(1)));
    assert_eq!(find(evening.overall(Mvp::Champion), "mvp").unwrap().team, Some(TeamRef(0)));
}

#[test]
fn only_an_elimination_match_can_be_an_upset() {
    let mut evening = evening([2, 3, 3, 1], &[(1, 0, 1, 4)]);
    evening.matches[0].elimination = false;
    assert_eq!(find(evening.overall(Mvp::BestRecord), "biggest_upset"), None);
}

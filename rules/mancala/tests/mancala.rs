#![allow(clippy::unwrap_used)]

use podium_mancala::Variant::{Kalah, Mangala};
use podium_mancala::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Reads a board drawn as south sees it: north's store and row, then south's row and store.
fn board(drawing: &str) -> [u8; CELLS] {
    let numbers =
        drawing.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok());
    let mut cells: Vec<u8> = numbers.collect();
    cells[..7].reverse();
    cells.rotate_left(7);
    cells.try_into().unwrap()
}

fn south_plays(variant: Variant, pit: usize, before: &str, after: &str) -> Played {
    let played = Position::set_up(variant, board(before), Side::South).unwrap().play(pit).unwrap();
    assert_eq!(played.after.board(), board(after));
    played
}

fn sequences(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.turn().is_none() {
        return 1;
    }
    position.legal_moves().map(|pit| sequences(position.play(pit).unwrap().after, depth - 1)).sum()
}

#[test]
fn kalah_has_the_known_number_of_move_sequences() {
    let counts: Vec<_> = (1..=8).map(|depth| sequences(Position::start(Kalah), depth)).collect();
    assert_eq!(counts, [6, 35, 185, 942, 4690, 23233, 114430, 563055]);
}

#[test]
fn a_lap_skips_the_opponents_store_and_captures_in_the_pit_that_it_emptied() {
    let played = south_plays(
        Kalah,
        0,
        "(10)  1 1 1 1 1 1
              13 0 0 0 0 1 (18)",
        "(10)  0 2 2 2 2 2
               0 1 1 1 1 2 (22)",
    );
    assert_eq!((played.captured, played.stored(), played.after.turn()), (3, 4, Some(Side::North)));
}

#[test]
fn an_empty_pit_captures_only_if_the_opposite_pit_has_stones() {
    for variant in [Kalah, Mangala] {
        let before = "(20) 2 0 5 0 0 0
                           1 0 0 0 0 0 (20)";
        assert_eq!(
            south_plays(variant, 0, before, "(20) 2 0 5 0 0 0  0 1 0 0 0 0 (20)").captured,
            0
        );
        let before = "(20) 2 4 0 0 0 0
                           1 0 0 0 0 1 (20)";
        assert_eq!(
            south_plays(variant, 0, before, "(20) 2 0 0 0 0 0  0 0 0 0 0 1 (25)").captured,
            5
        );
    }
}

#[test]
fn in_mangala_the_first_stone_stays_unless_it_is_alone() {
    let start = "(0) 4 4 4 4 4 4  4 4 4 4 4 4 (0)";
    let after = "(0) 4 4 4 4 4 4  4 4 4 1 5 5 (1)";
    assert!(south_plays(Mangala, 3, start, after).extra_turn);
    south_plays(Mangala, 3, after, "(0) 4 4 4 4 4 4  4 4 4 0 6 5 (1)");
}

#[test]
fn only_mangala_takes_an_opponents_pit_that_becomes_even() {
    let before = "(20) 1 0 0 0 3 3
                       0 0 0 0 0 3 (18)";
    assert_eq!(south_plays(Mangala, 5, before, "(20) 1 0 0 0 3 0  0 0 0 0 0 1 (23)").captured, 4);
    let before = "(20) 1 0 0 0 3 2
                       0 0 0 0 0 3 (19)";
    assert_eq!(south_plays(Mangala, 5, before, "(20) 1 0 0 0 3 3  0 0 0 0 0 1 (20)").captured, 0);
    let before = "(20) 1 0 0 0 3 3
                       1 0 0 0 0 2 (18)";
    assert_eq!(south_plays(Kalah, 5, before, "(20) 1 0 0 0 3 4  1 0 0 0 0 0 (19)").captured, 0);
}

#[test]
fn at_the_end_kalah_leaves_each_side_its_row_and_mangala_gives_it_to_the_emptied_side() {
    let before = "(19) 0 2 0 0 0 3
                       0 0 0 0 0 1 (23)";
    let kalah = south_plays(Kalah, 5, before, "(24) 0 0 0 0 0 0  0 0 0 0 0 0 (24)");
    assert_eq!((kalah.after.turn(), kalah.after.leader(), kalah.extra_turn), (None, None, false));

    let mangala = south_plays(Mangala, 5, before, "(19) 0 0 0 0 0 0  0 0 0 0 0 0 (29)");
    assert_eq!(
        (mangala.after.leader(), mangala.captured, mangala.stored()),
        (Some(Side::South), 0, 6)
    );
    assert_eq!(
        mangala.steps(),
        [
            Step::Sow { from: 5, to: 6 },
            Step::Sweep { from: 7, to: 6, stones: 3 },
            Step::Sweep { from: 11, to: 6, stones: 2 },
            Step::GameOver,
        ]
    );
}

#[test]
fn capturing_the_opponents_last_stones_ends_the_game_too() {
    let before = "(20) 0 2 0 0 0 0
                       1 0 0 0 5 0 (20)";
    south_plays(Kalah, 0, before, "(20) 0 0 0 0 0 0  0 0 0 0 0 0 (28)");
    south_plays(Mangala, 0, before, "(25) 0 0 0 0 0 0  0 0 0 0 0 0 (23)");
}

#[test]
fn an_illegal_move_says_why() {
    let position = Position::start(Kalah).play(2).unwrap().after;
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), [0, 1, 3, 4, 5]);
    assert_eq!(position.play(2), Err(IllegalMove::EmptyPit));
    for pit in [6, 7, 256, usize::MAX] {
        assert_eq!(position.play(pit), Err(IllegalMove::NoSuchPit));
    }
}

#[test]
fn each_strength_beats_the_one_below_it_from_either_side() {
    for (stronger, weaker) in
        [(Strength::Medium, Strength::Easy), (Strength::Hard, Strength::Medium)]
    {
        let (mut wins, mut losses) = (0, 0);
        for game in 0..24 {
            let (mut position, side) =
                (Position::start([Kalah, Mangala][game / 12]), Side::BOTH[game % 2]);
            // A different opening for each pair of games.
            position = position.play(game / 2 % 6).unwrap().after;
            while let Some(turn) = position.turn() {
                let pit =
                    position.best_move(if turn == side { stronger } else { weaker }, game).unwrap();
                position = position.play(pit).unwrap().after;
            }
            wins += u32::from(position.leader() == Some(side));
            losses += u32::from(position.leader() == Some(side.other()));
        }
        assert!(wins > 2 * losses, "{stronger:?} won {wins} and lost {losses}");
    }
}

/// The value of a position for `me` by plain minimax, which the alpha-beta search must agree with.
fn minimax(position: Position, me: Side, depth: u32) -> i32 {
    let worth =
        |side| i32::from(position.score(side)) + if position.score(side) > 24 { 100 } else { 0 };
    let values = position
        .legal_moves()
        .filter(|_| depth > 0)
        .map(|pit| minimax(position.play(pit).unwrap().after, me, depth - 1));
    let best = if position.turn() == Some(me) { values.max() } else { values.min() };
    best.unwrap_or(worth(me) - worth(me.other()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_any_game_the_steps_give_the_board_and_the_search_finds_a_best_move(
        variant in prop_oneof![Just(Kalah), Just(Mangala)],
        choices in prop::collection::vec(any::<prop::sample::Index>(), 300),
    ) {
        let mut position = Position::start(variant);
        for (number, choice) in choices.iter().enumerate() {
            let Some(side) = position.turn() else { break };
            let legal: Vec<_> = position.legal_moves().collect();
            if number % 8 == 0 {
                let pit = position.best_move(Strength::Medium, number).unwrap();
                prop_assert_eq!(minimax(position.play(pit).unwrap().after, side, 3), minimax(position, side, 4));
            }
            let played = position.play(*choice.get(&legal)).unwrap();
            let mut cells = position.board();
            for step in played.steps() {
                let (from, to, stones) = match step {
                    Step::Sow { from, to } => (from, to, 1),
                    Step::Capture { from, to, stones } | Step::Sweep { from, to, stones } => (from, to, stones),
                    Step::ExtraTurn | Step::GameOver => continue,
                };
                cells[from] -= stones;
                cells[to] += stones;
            }
            prop_assert_eq!(cells, played.after.board());
            prop_assert_eq!(played.steps().last() == Some(&Step::ExtraTurn), played.extra_turn);
            position = played.after;
        }
        prop_assert_eq!((position.turn(), position.score(Side::South) + position.score(Side::North)), (None, 48));
    }
}

//! Tests of what scenes contain. They inspect a scene's elements instead of its pixels.

use std::f32::consts::TAU;

use podium_holdem::{FrameKind, Position, Replay, Reveal, Visibility, text};

use super::layout::{self, Layout};
use super::*;
use crate::paint::{ElementKind, Line, Rect};

const THREE_WAY: &str = include_str!("../../hands/three-way.txt");

fn replay(history: &str, visibility: Visibility) -> Replay {
    Replay::new(&text::read(history).unwrap().hands[0].hand, visibility).unwrap()
}

fn every_table() -> impl Iterator<Item = (Shape, usize)> {
    (2..=10).flat_map(|players| [(Shape::Square, players), (Shape::Landscape, players)])
}

/// A hand in which every player has the longest possible name, has a huge stack of a different
/// size, and is all-in.
fn extreme_hand(players: usize) -> Replay {
    let positions = Position::usual(players);
    let mut history = String::from("Blinds ₩1/₩2\n");
    for (seat, (position, rank)) in positions.iter().zip("AKQJT98765".chars()).enumerate() {
        let name = "W".repeat(99);
        history += &format!("{position} ({rank}{name}): {seat}999999999.9999, {rank}s {rank}d\n");
    }
    history += &"all in, ".repeat(players);
    replay(&(history + "Board 2c 2d 3h 4c 3s"), Visibility::EVERYTHING)
}

/// Returns the scene of each step after its animations have ended.
fn scenes(replay: &Replay, options: &Options) -> Vec<Scene> {
    let builder = SceneBuilder::new(replay, options);
    (0..replay.frames.len())
        .map(|step| builder.scene(Moment::Step { step, time: SETTLED }))
        .collect()
}

fn assert_apart_and_inside(rects: &[Rect], shape: Shape, case: &str) {
    let picture = Rect::new(0.0, 0.0, shape.size().0 as f32, shape.size().1 as f32).inset(8.0, 8.0);
    for (index, &rect) in rects.iter().enumerate() {
        assert!(picture.contains(rect), "{case}, {shape:?}: {rect:?} is at the edge");
        let other = rects[..index].iter().find(|other| other.overlaps(rect));
        assert_eq!(other, None, "{case}, {shape:?}: it overlaps {rect:?}");
    }
}

fn count(scene: &Scene, test: impl Fn(&ElementKind) -> bool) -> usize {
    scene.elements.iter().filter(|element| test(&element.kind)).count()
}

fn faces(scene: &Scene) -> usize {
    count(scene, |kind| matches!(kind, ElementKind::Suit(_)))
}

/// Whether the scene has a line with exactly this text, in any font size.
fn says(scene: &Scene, text: &str) -> bool {
    let lines: Vec<_> = (15..60)
        .flat_map(|size| [Line::prose, Line::words].map(|line| line(text, size as f32)))
        .map(ElementKind::Text)
        .collect();
    count(scene, |kind| lines.contains(kind)) > 0
}

#[test]
fn no_two_areas_overlap_and_all_are_inside_the_picture() {
    for (shape, players) in every_table() {
        let Layout { seats, stakes, pot, board, side_pots, caption } =
            Layout::new(shape, players, 0);
        assert_eq!(seats.len(), players);
        let mut areas = vec![stakes, pot, board, side_pots, caption, layout::watermark(shape)];
        areas.extend(seats.iter().flat_map(|it| [it.cards, it.button, it.plate, it.badge]));
        assert_apart_and_inside(&areas, shape, &format!("{players} players"));
    }
}

#[test]
fn the_longest_names_and_largest_amounts_never_run_into_other_text() {
    for (shape, players) in every_table() {
        let replay = extreme_hand(players);
        assert_eq!(replay.frames.iter().map(|it| it.pots.len()).max(), Some(players - 1));
        let title = Some("W".repeat(200));
        let watermark = Some("W".repeat(40));
        let options = Options { shape, title, watermark, equities: true, ..Options::default() };
        for scene in scenes(&replay, &options).into_iter().chain([poster(&replay, &options)]) {
            let texts = scene
                .elements
                .iter()
                .filter(|element| matches!(element.kind, ElementKind::Text(_)));
            let rects: Vec<Rect> = texts.map(|element| element.rect).collect();
            assert_apart_and_inside(&rects, shape, &format!("{players} players"));
        }
    }
}

#[test]
fn the_hero_is_at_the_bottom_and_the_others_follow_clockwise() {
    for (shape, players) in every_table() {
        let (hero, (x, y)) = (players / 2, layout::table(shape).center());
        let seats = Layout::new(shape, players, hero).seats;
        let turns = (0..players).map(|nth| {
            let center = seats[(hero + nth) % players].plate.center();
            (x + 1.0 - center.0).atan2(center.1 - y).rem_euclid(TAU)
        });
        let turns: Vec<f32> = turns.collect();
        assert!(turns[0] < 0.01 && turns.is_sorted(), "{players} players, {shape:?}: {turns:?}");
    }
}

#[test]
fn a_caption_is_whole_even_if_ten_long_names_split_a_pot() {
    let players = extreme_hand(10).players;
    let names: Vec<_> = players.iter().filter_map(|it| it.name.clone()).collect();
    let sentence =
        names.join(", ") + " split ₩99,999,999,999.9999 with a straight flush, Eight to Queen";
    assert!(
        caption::lay_out(&sentence, &players, Layout::new(Shape::Square, 10, 0).caption).is_whole
    );
}

#[test]
fn hidden_cards_are_face_down_until_the_replay_turns_them() {
    let faces_by_step = |hero_cards, other_cards| -> Vec<usize> {
        let replay = replay(THREE_WAY, Visibility { hero_cards, other_cards, names: true });
        scenes(&replay, &Options::default()).iter().map(faces).collect()
    };
    assert_eq!(
        faces_by_step(Reveal::Start, Reveal::Showdown),
        [0, 2, 2, 2, 2, 2, 6, 9, 10, 11, 11, 11]
    );
    let hidden = faces_by_step(Reveal::Never, Reveal::Never);
    assert_eq!((&hidden[..6], hidden.iter().max()), (&[0; 6][..], Some(&5)));
}

#[test]
fn an_equity_shows_only_if_asked_for_and_while_its_cards_are_face_up() {
    let replay = replay(THREE_WAY, Visibility::default());
    let shown = |equities, step: usize, texts: [&str; 3]| {
        let scene = &scenes(&replay, &Options { equities, ..Options::default() })[step];
        texts.map(|text| says(scene, text))
    };
    assert_eq!(shown(true, 1, ["68%", "17%", "15%"]), [false, true, false]);
    let of_each_pot = ["Main 68%", "Main 17% · Side 82%", "Main 15% · Side 18%"];
    assert_eq!(shown(true, 6, of_each_pot), [true; 3]);
    assert_eq!(shown(false, 6, of_each_pot), [false; 3]);
}

#[test]
fn every_board_of_a_hand_that_is_run_twice_stays_on_the_table() {
    let replay = replay(include_str!("../../hands/run-twice.txt"), Visibility::default());
    let last = scenes(&replay, &Options::default()).pop().unwrap();
    assert_eq!(faces(&last), 2 * 2 + 2 * 5);
}

#[test]
fn side_pots_are_listed_until_they_are_won_and_the_winner_is_marked() {
    let replay = replay(THREE_WAY, Visibility::default());
    let scenes = scenes(&replay, &Options::default());
    let [.., river, side, main] = scenes.as_slice() else { panic!("too few steps") };
    let words = |scene| ["Main", "Side", "Win"].map(|word| says(scene, word));
    assert_eq!(
        [river, side, main].map(words),
        [[true, true, false], [true, false, true], [false, false, true]]
    );
    let gold_borders = |scene: &Scene| {
        let gold = scene.elements.iter().filter(|element| element.color == theme::POT);
        gold.filter(|element| matches!(element.kind, ElementKind::Border { .. })).count()
    };
    assert_eq!([river, side, main].map(gold_borders), [0, 1, 2]);
}

#[test]
fn all_motion_is_over_when_a_step_has_settled() {
    let replay = replay(THREE_WAY, Visibility::default());
    let options = Options::default();
    let builder = SceneBuilder::new(&replay, &options);
    for (step, frame) in replay.frames.iter().enumerate() {
        let at = |time| builder.scene(Moment::Step { step, time });
        assert_eq!(at(SETTLED), at(60.0));
        assert_eq!(at(0.15) == at(SETTLED), frame.kind == FrameKind::Post, "{}", frame.caption);
    }
}

#[test]
fn the_poster_is_the_same_whoever_wins() {
    let poster =
        |history: &str| poster(&replay(history, Visibility::default()), &Options::default());
    assert_eq!(poster(THREE_WAY), poster(&THREE_WAY.replace("2c 7d", "Kc 7d")));
    assert_eq!(faces(&poster(THREE_WAY)), 2);
}

#[test]
fn an_unfinished_hand_with_unknown_cards_shows_only_what_is_known() {
    let history =
        "Blinds 1/2. BB: 50, Ah ??. BTN: 50. BTN calls, BB checks. Flop Kd ?? 2c. BB bets 4";
    let replay = replay(history, Visibility::EVERYTHING);
    let last = scenes(&replay, &Options { equities: true, ..Options::default() }).pop().unwrap();
    assert_eq!((faces(&last), says(&last, "Bet"), says(&last, "Win")), (3, true, false));
}

#[test]
fn the_winning_hand_is_named_in_place_of_the_pot() {
    let replay = replay(include_str!("../../hands/heads-up.txt"), Visibility::default());
    let last = scenes(&replay, &Options::default()).pop().unwrap();
    assert_eq!((says(&last, "Flush"), says(&last, "Pot")), (true, false));
}

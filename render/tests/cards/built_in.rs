//! Tests of the built-in design: which blocks it shows, and that everything stays on the card.

use podium_render::card::{Card, Shape};

use crate::reading::{Picture, SHAPES, boxes, built_in, texts};
use crate::samples::{self, FORTY};

fn words(card: &Card) -> String {
    words_in(card, Shape::Portrait)
}

fn words_in(card: &Card, shape: Shape) -> String {
    texts(&built_in().svg(card, shape).expect("it is drawn")).join(" ")
}

/// The height of the capitals of a text on the portrait.
fn height(card: &Card, text: &str) -> f32 {
    let boxes = boxes(&built_in().svg(card, Shape::Portrait).expect("it is drawn"));
    let (_, [_, top, _, bottom]) = boxes.iter().find(|it| it.0 == text).expect("it is there");
    bottom - top
}

#[test]
fn every_sample_is_a_png_of_the_exact_size() {
    let renderer = built_in();
    for (name, card) in samples::all().into_iter().chain([("default", Card::default())]) {
        for (shape, width, height) in SHAPES {
            assert_eq!(Picture::of(&renderer, &card, shape).size, (width, height), "{name}");
        }
    }
}

#[test]
fn no_text_leaves_the_card_or_covers_other_text() {
    let renderer = built_in();
    let mut cards: Vec<Card> = samples::all().into_iter().map(|(_, card)| card).collect();
    for name in
        ["W".repeat(100), "👩🏽‍🚀".repeat(25), "王".repeat(100), "שלום ".repeat(20), "﷽".repeat(100)]
    {
        let long = samples::long(&name);
        let mut overall = Card { player: None, team: None, ..long.clone() };
        (overall.blocks[0].key, overall.blocks[0].value) = ("champion".into(), name);
        cards.extend([long, overall]);
    }
    for count in 0..7 {
        let mut card = samples::long(&"Wide name ".repeat(10));
        card.team = Some("Another team ".repeat(7));
        card.blocks.truncate(count);
        cards.push(card);
    }

    for (card, (shape, width, height)) in
        cards.iter().flat_map(|it| SHAPES.map(|shape| (it, shape)))
    {
        let boxes = boxes(&renderer.svg(card, shape).unwrap());
        let margin = if shape == Shape::Portrait { 180.0 } else { 36.0 };
        for (index, (text, [left, top, right, bottom])) in boxes.iter().enumerate() {
            assert!(*left >= 50.0 && *right <= width as f32 - 50.0, "{text} in {shape:?}");
            assert!(*top >= margin && *bottom <= height as f32 - margin, "{text} in {shape:?}");
            for (other, [l, t, r, b]) in &boxes[..index] {
                let overlap = (right.min(*r) - left.max(*l)).min(bottom.min(*b) - top.max(*t));
                assert!(overlap < 0.5, "{text} covers {other} in {shape:?}");
            }
        }
    }
}

#[test]
fn the_hero_alone_has_colour() {
    let picture = Picture::of(&built_in(), &samples::champion(), Shape::Portrait);
    let coloured = picture.find(|[red, green, blue]| red != green || green != blue);

    assert!(coloured.len() > 50_000);
    assert!(coloured.iter().all(|(_, y)| (300..900).contains(y)));
}

#[test]
fn a_champion_s_card_has_the_hero_and_the_best_blocks() {
    let words = words(&samples::champion());
    for shown in ["Spring Cup 2030", "6 APRIL 2030", "Ada Okafor", "CHAMPION", "5–0", "Hat-trick"]
    {
        assert!(words.contains(shown), "{shown} is not in {words}");
    }
    assert!(!words.contains("CONCEDED"));
}

#[test]
fn an_early_exit_leads_with_the_place_and_shows_no_zeros() {
    let words = words(&samples::first_round());

    assert!(words.contains("13TH PLACE Sitting Ducks · Losers Round 1"), "{words}");
    assert!(!words.contains("0–2") && !words.contains("STREAK"), "{words}");
}

#[test]
fn a_first_round_loser_s_card_leads_with_the_badge() {
    for (shape, ..) in SHAPES {
        let words = words_in(&samples::debut(), shape);
        let start = "Cy Marsh 9TH PLACE Sitting Ducks · Round 1 · Field of 16 BADGE EARNED Debut";

        assert!(words.contains(start) && words.matches('9').count() == 1, "{words}");
        assert!(!words.contains("CONCEDED") && !words.contains("0–1"), "{words}");
    }
}

#[test]
fn neither_a_losing_record_nor_what_was_conceded_ever_leads() {
    let poor = "record=33 | Record | 1–2\nconceded=9 | Conceded | 9";
    let words = |blocks: &str| words(&samples::card("Cup", "Cy", "", blocks));

    assert!(words(&format!("{poor}\nnemesis=-2 | Nemesis | Owls")).contains("Cy NEMESIS Owls"));
    assert!(words(poor).ends_with("Cy PODIUM"));
    assert!(words("conceded=9 | Conceded | 9").ends_with("Cy PODIUM"));
}

#[test]
fn the_place_is_given_once() {
    let placed =
        |blocks: &str| Card { place: Some([4, 6]), ..samples::card("Cup", "Cy", "", blocks) };
    for blocks in [
        "placement=4 | Finish | 4th place | Place 4 of 6",
        "placement=4 | Finish | Fourth | Place 4 of 6",
        "placement | Finish | 4th place | 4 out of 6",
    ] {
        for (shape, ..) in SHAPES {
            let words = words_in(&placed(blocks), shape);
            assert!(words.contains("Cy 4TH PLACE Field of 6"), "{words}");
            assert_eq!(words.matches('4').count(), 1, "{words}");
        }
    }
    let paid = placed("placement=4 | Finish | 4th place | Place 4 of 6, for 120 EUR");
    assert!(words(&paid).contains("120 EUR"));
}

#[test]
fn names_of_forty_characters_are_whole() {
    let cards = [samples::forty(), samples::forty_matches(), samples::forty_player()];
    let thirds = format!("third_place=3 | Third place | {FORTY}\n").repeat(2);
    for card in cards.iter().chain([&samples::card("Cup", "", "", &thirds)]) {
        for (shape, ..) in SHAPES {
            let words = words_in(card, shape);
            assert!(!words.contains('…'), "{words}");
        }
    }
    assert!(words(&cards[0]).contains(&format!("MVP {FORTY} 100% won")));
    assert!(words(&cards[1]).contains(&format!("19 {FORTY} 10–9 {FORTY}, Semi-Final")));
}

#[test]
fn a_long_sublabel_does_not_shrink_a_figure_or_an_emoji() {
    assert!(height(&samples::forty_matches(), "19") > 80.0);
    assert!(height(&samples::forty_matches(), "🔥") > 80.0);
    assert!(height(&samples::overall(), "🔥") > 80.0);
}

#[test]
fn joint_thirds_share_a_tile() {
    let words = words(&samples::forty());
    assert!(words.contains("JOINT THIRD PLACE Badgers & Otters"), "{words}");
}

#[test]
fn a_name_that_starts_with_a_zero_is_no_zero() {
    let card =
        samples::card("Cup", "Cy", "", "nemesis=0 | Nemesis | 0 Chill\nscored=3 | Scored | 3");
    assert!(words(&card).contains("0 Chill"));
}

#[test]
fn champions_who_made_a_deal_share_the_hero() {
    let words = words(&samples::poker());
    assert!(
        words.contains("JOINT FIRST PLACE Ada Okafor & Bo Lindqvist Won 1,250 EUR each"),
        "{words}"
    );
}

#[test]
fn unknown_and_repeated_keys_are_all_drawn() {
    let blocks =
        "novel | Novel | Seven\nbadge | Badge | Twin\nbadge | Badge | Twin\nbadge | Badge | Twin";
    let words = words(&samples::card("Cup", "Cy", "", blocks));

    assert!(words.contains("NOVEL Seven"), "{words}");
    assert_eq!(words.matches("Twin").count(), 3);
}

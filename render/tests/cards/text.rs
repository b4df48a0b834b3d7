//! Users' text: how it is escaped, fitted and drawn.

use podium_render::card::{Renderer, Shape};
use resvg::usvg::roxmltree::Document;

use crate::reading::{Picture, SHAPES, boxes, built_in, preview, texts, titled};
use crate::samples;

/// Draws the title in black on white, between x = 100 and x = 700.
fn fitting(options: &str) -> Renderer {
    preview(&format!("{{{{ draw(fit(title, width=600, {options}), x=100, y=100) }}}}"))
        .expect("it is valid")
}

fn lines(renderer: &Renderer, title: &str) -> Vec<String> {
    texts(&renderer.svg(&titled(title), Shape::Preview).expect("it is drawn"))
}

#[test]
fn markup_in_a_name_stays_text() {
    let name = r#"<script>"A" & 'B'</script>"#;
    for (shape, ..) in SHAPES {
        let svg = built_in().svg(&samples::long(name), shape).unwrap();
        let document = Document::parse(&svg).unwrap();

        assert!(texts(&svg).iter().any(|text| text == name));
        assert!(!document.descendants().any(|node| node.has_tag_name("script")));
        assert!(!svg.contains("href"));
    }
}

#[test]
fn characters_that_xml_forbids_are_dropped() {
    let card = samples::long("A\0\u{1}\u{1b}\u{fffe}\u{ffff}\u{202e}da");
    let renderer = built_in();

    assert!(texts(&renderer.svg(&card, Shape::Portrait).unwrap()).contains(&"Ada".to_owned()));
    assert_eq!(Picture::of(&renderer, &card, Shape::Preview).size, (1200, 630));
}

#[test]
fn text_shrinks_then_wraps_then_splits_and_only_then_is_shortened() {
    let renderer = fitting("size=60, min=40, lines=2");
    assert_eq!(lines(&renderer, "The Thursday Irregulars"), ["The Thursday Irregulars"]);
    assert_eq!(
        lines(&renderer, "The Thursday Night Irregulars and Friends"),
        ["The Thursday Night", "Irregulars and Friends"]
    );
    assert_eq!(lines(&renderer, &"W".repeat(24)), ["W".repeat(12), "W".repeat(12)]);

    let shortened = lines(&renderer, &"W".repeat(100));
    assert_eq!(shortened.len(), 2);
    assert!(shortened[1].ends_with("W…"));
}

#[test]
fn text_is_shortened_between_graphemes() {
    let mut texts = lines(&fitting("size=60"), &"👨‍👩‍👧‍👦".repeat(100));

    assert_eq!(texts.pop().unwrap(), "…");
    assert!(texts.len() > 10 && texts.iter().all(|text| text == "👨‍👩‍👧‍👦"));
}

#[test]
fn a_player_s_longest_name_is_whole_on_the_portrait() {
    let card = samples::card("Cup", &"W".repeat(100), "", "placement | Finish | Champion");
    let texts = texts(&built_in().svg(&card, Shape::Portrait).unwrap());
    assert!(texts.concat().contains(&"W".repeat(100)));
}

#[test]
fn drawn_text_is_as_wide_as_it_was_measured() {
    let renderer = fitting(r#"size=600, min=1, font="Inter Display", spacing=0.05"#);
    for name in
        ["AVATAR office", "Дмитрий Νίκος Nguyễn", "Ada 🔥 A♠ 1️⃣ Bo", "Ada שלום نادي 王伟 Bo"]
    {
        let picture = Picture::of(&renderer, &titled(name), Shape::Preview);
        let xs = || picture.find(|pixel| pixel != [255; 3]).into_iter().map(|(x, _)| x);

        assert!((99..110).contains(&xs().min().unwrap()), "{name}");
        assert!((690..=701).contains(&xs().max().unwrap()), "{name}");
    }
}

#[test]
fn emoji_and_their_sequences_are_single_pictures_in_colour() {
    let renderer = fitting("size=200");
    let png = |emoji: &str| renderer.png(&titled(emoji), Shape::Preview).unwrap();
    for emoji in ["🔥", "❤", "👍🏿", "👩🏽‍🚀", "🇺🇦", "1️⃣", "#⃣", "🏳️‍🌈", "🏳‍🌈", "❤️‍🔥", "🤷‍♀️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"]
    {
        let picture = Picture::of(&renderer, &titled(emoji), Shape::Preview);
        let coloured = picture.find(|[red, _, blue]| red.abs_diff(blue) > 25);
        assert!(coloured.len() > 5_000, "{emoji} has no colour");
        assert!(coloured.iter().all(|(x, _)| *x < 320), "{emoji} fell apart");

        let first = String::from_iter(emoji.chars().take(1));
        assert!(first == emoji || png(&first) != png(emoji), "{emoji} was not joined");
    }
}

#[test]
fn right_to_left_text_starts_at_the_right() {
    let svg = fitting("size=40").svg(&titled("שלום 🔥 Ada"), Shape::Preview).unwrap();
    let mut boxes = boxes(&svg);
    boxes.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));

    let texts: Vec<&str> = boxes.iter().map(|(text, _)| text.trim_matches('\u{200f}')).collect();
    assert_eq!(texts, ["Ada", "🔥", "שלום"]);
    assert_eq!(boxes[0].1[0], 100.0);
}

#[test]
fn text_with_nothing_to_see_does_not_fail() {
    let renderer = built_in();
    for name in
        [" ", "\u{200d}", "\u{fe0f}", "\u{301}", "a \u{301}", "🏽", "\u{10ffff}", "\u{600} 1"]
    {
        renderer.svg(&samples::long(name), Shape::Portrait).unwrap();
        renderer.png(&samples::long(name), Shape::Preview).unwrap();
    }
}

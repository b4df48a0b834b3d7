//! Tests of an operator's custom templates and fonts.

use std::path::Path;

use podium_render::Error;
use podium_render::card::{Renderer, Shape};

use crate::reading::{Picture, built_in, preview, renderer, texts, titled, wrapped};
use crate::samples;

const MONO: &[u8] = include_bytes!("../../fonts/JetBrainsMono-Bold.ttf");
/// One red pixel.
const PIXEL: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQ\
                     d1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";

fn refusal(outcome: Result<Renderer, Error>) -> String {
    outcome.expect_err("it is refused").to_string()
}

#[test]
fn a_copy_of_the_built_in_templates_is_the_built_in_design() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates");
    let copy = Renderer::new(Some(&folder)).unwrap();
    let card = samples::champion();

    assert_eq!(copy.fingerprint(), built_in().fingerprint());
    assert_eq!(
        copy.svg(&card, Shape::Portrait).unwrap(),
        built_in().svg(&card, Shape::Portrait).unwrap()
    );
}

#[test]
fn a_template_reaches_blocks_by_key_and_by_rank() {
    let renderer = preview(
        r#"{% if hero %}<text>{{ hero.value }}, {{ hero.ordinal }}</text>{% endif %}
        {% if block.badge %}<text>{{ block.badge.value }}{{ block.badge.number }}</text>{% endif %}
        {% if block.mvp %}<text>absent</text>{% endif %}
        <text>{{ highlights[:3] | map(attribute="key") | join(" ") }}</text>
        <text>{{ blocks | selectattr("key", "eq", "badge") | list | length }}</text>"#,
    );
    let svg = renderer.unwrap().svg(&samples::champion(), Shape::Preview).unwrap();
    assert_eq!(texts(&svg), ["Champion, 1st", "Hat-trick", "record badge biggest_blowout", "2"]);
}

#[test]
fn a_whole_number_prints_whole() {
    let renderer = preview("{% for b in blocks %}<text>{{ b.number }}</text>{% endfor %}").unwrap();
    let card = samples::card("Cup", "", "", "a=8 | A | a\nb=-3 | B | b\nc=62.5 | C | c");
    assert_eq!(texts(&renderer.svg(&card, Shape::Preview).unwrap()), ["8", "-3", "62.5"]);
}

#[test]
fn the_shape_without_a_template_stays_built_in() {
    let renderer = preview("").unwrap();
    let card = samples::overall();

    assert_eq!(
        renderer.svg(&card, Shape::Portrait).unwrap(),
        built_in().svg(&card, Shape::Portrait).unwrap()
    );
    assert_eq!(Picture::of(&renderer, &card, Shape::Preview).size, (1200, 630));
}

#[test]
fn the_fingerprint_follows_templates_and_fonts() {
    let with_font = renderer(&[("preview.svg", wrapped("").as_bytes()), ("mono.ttf", MONO)]);
    let all = [Ok(built_in()), preview(""), preview("<g/>"), with_font];
    let all = all.map(|renderer| renderer.unwrap().fingerprint());

    assert!((0..all.len()).all(|index| !all[..index].contains(&all[index])));
    assert_eq!(preview("").unwrap().fingerprint(), all[1]);
}

#[test]
fn text_is_escaped_even_where_a_template_asks_otherwise() {
    let name = r#"</text><image href="logo.png"/><text>"#;
    let body = "{% autoescape false %}<text aria-label='{{ title }}'>{{ title }}</text>\
                {% endautoescape %}";
    assert_eq!(texts(&preview(body).unwrap().svg(&titled(name), Shape::Preview).unwrap()), [name]);
}

#[test]
fn a_template_may_embed_an_image_and_use_its_own_font() {
    let body = format!(
        r#"<image href="{PIXEL}" width="100" height="100"/>
        <text>{{{{ fit("iiii", width=999, size=100, font="JetBrains Mono").width }}}}</text>"#
    );
    let renderer =
        renderer(&[("preview.svg", wrapped(&body).as_bytes()), ("Mono.TTF", MONO)]).unwrap();

    assert_eq!(texts(&renderer.svg(&titled(""), Shape::Preview).unwrap()), ["240.0"]);
    let picture = Picture::of(&renderer, &titled(""), Shape::Preview);
    assert!(picture.find(|pixel| pixel == [255, 0, 0]).contains(&(50, 50)));
}

#[test]
fn a_file_from_an_editor_is_drawn_at_the_exact_size() {
    let file = "\u{feff}<?xml version=\"1.0\"?>\r\n<svg xmlns=\"http://www.w3.org/2000/svg\" \
        width=\"600px\" height=\"315px\">\r\n<rect width=\"600\" height=\"315\"/></svg>\r\n";
    let picture = Picture::of(
        &renderer(&[("preview.svg", file.as_bytes())]).unwrap(),
        &titled(""),
        Shape::Preview,
    );
    assert_eq!(picture.find(|pixel| pixel == [0; 3]).len(), 1200 * 630);
}

#[test]
fn a_broken_template_is_refused_with_its_file_and_line() {
    for (line, reason) in [
        ("{% if %}", "syntax error"),
        ("{{ titel }}", "undefined"),
        ("{{ block.mvp.value }}", "an overall card with 0 blocks"),
        ("{% if player %}{{ nobody }}{% endif %}", "a player's card"),
        ("{{ title | safe }}", "unknown filter"),
        ("{{ fit(title, size=9) }}", "needs a width"),
        ("{{ fit(title, width=9, size=9, colour=1) }}", "colour"),
        ("{{ fit(title, width=9, size=9, font='No Such') }}", "no font called No Such"),
        ("{{ draw(title) }}", "what fit returns"),
        ("<g></text>", "invalid XML"),
        ("<text>Q&A</text>", "invalid XML"),
        ("<script>1</script>", "<script> is not allowed"),
        ("<g onclick='1'/>", "onclick"),
        ("{% include 'logo.svg' %}", "syntax error"),
        ("<image href='logo.png'/>", "outside the card"),
        ("<image href='{{ title }}'/>", "outside the card"),
        ("<g style='fill: {{ title }}'/>", "outside the card"),
        ("<g fill='URL( other.svg#a)'/>", "outside the card"),
        ("<style>@import 'other.css';</style>", "outside the card"),
    ] {
        // The loop makes the output's lines differ from the template's.
        let error =
            refusal(preview(&format!("{{% for _ in range(9) %}}\n<g/>\n{{% endfor %}}\n\n{line}")));
        assert!(
            error.contains("preview.svg, line 6: ") && error.contains(reason),
            "{line}: {error}"
        );
    }
}

#[test]
fn a_template_of_the_wrong_shape_is_refused() {
    let error = refusal(renderer(&[("portrait.svg", wrapped("").as_bytes())]));
    assert!(
        error.contains(r#"portrait.svg, line 1: <svg> needs viewBox="0 0 1080 1920""#),
        "{error}"
    );
}

#[test]
fn a_folder_without_templates_or_with_a_bad_font_is_refused() {
    assert!(
        refusal(renderer(&[("notes.txt", b"")])).contains("neither portrait.svg nor preview.svg")
    );

    let missing = tempfile::tempdir().unwrap().path().join("missing");
    assert!(refusal(Renderer::new(Some(&missing))).contains("missing"));

    let files: [(&str, &[u8]); 2] = [("preview.svg", b""), ("brand.woff2", b"wOF2")];
    assert!(refusal(renderer(&files)).contains("brand.woff2: not a TTF or OTF font"));
}

//! The title card, which is also the poster, and the watermark.

use podium_holdem::{FrameKind, Hole, Replay};

use super::card::{self, Pose};
use super::layout;
use crate::Options;
use crate::paint::{Align, Line, Rect, Scene, theme};

const UNTITLED: &str = "No-Limit Hold’em";
const CARDS_SIZE: (f32, f32) = (316.0, 204.0);
const GAP: f32 = 30.0;
const STAKES_HEIGHT: f32 = 60.0;

/// Draws the hero's cards, the title and the stakes on the felt, and the summary below the table.
pub fn draw(scene: &mut Scene, replay: &Replay, options: &Options) {
    let table = layout::table(options.shape);
    let column = table.with_width(table.width * 0.74);
    let title =
        options.title.as_deref().map(|it| Line::words(it, 84.0)).filter(|it| !it.is_empty());
    let title = title.unwrap_or_else(|| Line::words(UNTITLED, 84.0));
    let title = title.wrapped(column.split_top(220.0).0, 40.0);

    let height = CARDS_SIZE.1 + GAP + title.height() + GAP / 2.0 + STAKES_HEIGHT;
    let (cards, rest) = Rect::around(column.center(), column.width, height).split_top(CARDS_SIZE.1);
    for (nth, card) in dealt_to_hero(replay).into_iter().enumerate() {
        let rect = cards.with_width(CARDS_SIZE.0).column(nth, 2, 16.0).snapped();
        card::draw(scene, card, rect, Pose::FACE_UP);
    }
    let (heading, rest) = rest.moved(0.0, GAP).split_top(title.height());
    scene.paragraph(&title, heading, theme::TEXT);
    let stakes = Line::figures(&replay.stakes, 56.0).shrunk(column.width * 0.85, 1.0);
    scene.text(
        stakes,
        rest.moved(0.0, GAP / 2.0).split_top(STAKES_HEIGHT).0,
        Align::Center,
        theme::POT,
    );

    let foot = Rect { y: table.bottom() + 30.0, height: 110.0, ..table };
    let summary = Line::prose(&replay.summary, 46.0).fitted(foot.width, 24.0);
    scene.text(summary, foot, Align::Center, theme::TEXT);
}

pub fn watermark(scene: &mut Scene, options: &Options) {
    if let Some(text) = &options.watermark {
        let area = layout::watermark(options.shape);
        let line = Line::words(text, 24.0).fitted(area.width, 20.0);
        scene.text(line, area, Align::Right, theme::TEXT_FAINT);
    }
}

/// Returns the hero's cards as they are shown at the deal. Cards that are revealed only later are
/// unknown here, and so are drawn face down.
fn dealt_to_hero(replay: &Replay) -> Hole {
    let hero = replay.players.iter().position(|player| player.is_hero);
    let deal = replay.frames.iter().find(|frame| frame.kind == FrameKind::Deal);
    hero.zip(deal).and_then(|(hero, deal)| deal.seats[hero].cards).unwrap_or_default()
}

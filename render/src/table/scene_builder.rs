//! Puts the parts of the table together into the scene for any moment.

use podium_holdem::Replay;

use super::layout::Layout;
use super::motion::Time;
use super::seat::Seat;
use super::step::{Change, Step};
use super::{caption, middle, title_card};
use crate::Options;
use crate::paint::{Align, Line, Paragraph, Scene, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The title card, which gives way to the table as `gone` goes from 0 to 1.
    Title { gone: f32 },
    /// So many seconds, at speed 1, into one of the replay's frames.
    Step { step: usize, time: f32 },
}

/// A replay with all that is slow to work out done once.
pub struct Stage<'a> {
    replay: &'a Replay,
    options: &'a Options,
    layout: Layout,
    seats: Vec<Seat>,
    steps: Vec<Step<'a>>,
    captions: Vec<Paragraph>,
}

impl<'a> Stage<'a> {
    pub fn new(replay: &'a Replay, options: &'a Options) -> Self {
        let players = &replay.players;
        // Without a hero, the viewer sits behind the button.
        let bottom = players.iter().position(|it| it.is_hero).unwrap_or(players.len() - 1);
        let layout = Layout::new(options.shape, players.len(), bottom);
        let seats = layout.places.iter().enumerate();
        let captions =
            replay.frames.iter().map(|it| caption::set(&it.caption, players, layout.caption));
        Self {
            replay,
            options,
            seats: seats
                .map(|(seat, &place)| Seat::new(players, seat, place, replay.unit))
                .collect(),
            steps: Step::all(replay, options.equities),
            captions: captions.collect(),
            layout,
        }
    }

    pub fn scene(&self, moment: Moment) -> Scene {
        let mut scene = Scene::default();
        match moment {
            Moment::Title { gone } => {
                scene.faded(1.0 - 2.0 * gone, |scene| {
                    title_card::draw(scene, self.replay, self.options)
                });
                scene.faded(2.0 * gone - 1.0, |scene| self.table(scene, 0, Time(0.0)));
            }
            Moment::Step { step, time } => self.table(&mut scene, step, Time(time)),
        }
        title_card::watermark(&mut scene, self.options);
        scene
    }

    fn table(&self, scene: &mut Scene, step: usize, time: Time) {
        let (layout, previous) = (&self.layout, step.saturating_sub(1));
        let change = Change { before: &self.steps[previous], after: &self.steps[step], time };
        // Stakes too long for their corner are in the first caption all the same.
        let stakes = Line::figures(&self.replay.stakes, 30.0).shrunk(layout.stakes.width, 22.0);
        if stakes.width() <= layout.stakes.width {
            scene.text(stakes, layout.stakes, Align::Left, theme::TEXT_MUTED);
        }
        middle::draw(scene, layout, change, self.replay.unit);
        self.seats.iter().for_each(|seat| seat.draw(scene, change));
        // Cards come last, because they pass over everything else.
        self.seats.iter().for_each(|seat| seat.draw_cards(scene, change, layout.board.center()));
        scene.paragraph(&self.captions[change.told().index], layout.caption, theme::TEXT);
    }
}

//! Puts the parts of the table together into the scene for any moment.

use podium_holdem::Replay;

use super::layout::Layout;
use super::motion::Time;
use super::seat::Seat;
use super::step::{Step, Transition};
use super::{caption, middle, title_card};
use crate::Options;
use crate::paint::{Align, Line, Paragraph, Scene, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The title card, which fades to the table as `fade` goes from 0 to 1.
    Title { fade: f32 },
    /// A time within the step that has index `step`, in seconds at speed 1.
    Step { step: usize, time: f32 },
}

/// Builds the scenes of one replay. The slow work, such as text layout and equities, is done once,
/// in `new`.
pub struct SceneBuilder<'a> {
    replay: &'a Replay,
    options: &'a Options,
    layout: Layout,
    seats: Vec<Seat>,
    steps: Vec<Step<'a>>,
    captions: Vec<Paragraph>,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(replay: &'a Replay, options: &'a Options) -> Self {
        let players = &replay.players;
        // The hero sits at the bottom of the picture. If there is no hero, the player on the button
        // does.
        let bottom = players.iter().position(|it| it.is_hero).unwrap_or(players.len() - 1);
        let layout = Layout::new(options.shape, players.len(), bottom);
        let seats = layout.seats.iter().enumerate();
        let captions =
            replay.frames.iter().map(|it| caption::lay_out(&it.caption, players, layout.caption));
        Self {
            replay,
            options,
            seats: seats
                .map(|(seat, &seat_layout)| Seat::new(players, seat, seat_layout, replay.unit))
                .collect(),
            steps: Step::all(replay, options.equities),
            captions: captions.collect(),
            layout,
        }
    }

    pub fn scene(&self, moment: Moment) -> Scene {
        let mut scene = Scene::default();
        match moment {
            Moment::Title { fade } => {
                scene.faded(1.0 - 2.0 * fade, |scene| {
                    title_card::draw(scene, self.replay, self.options)
                });
                scene.faded(2.0 * fade - 1.0, |scene| self.table(scene, 0, Time(0.0)));
            }
            Moment::Step { step, time } => self.table(&mut scene, step, Time(time)),
        }
        title_card::watermark(&mut scene, self.options);
        scene
    }

    fn table(&self, scene: &mut Scene, step: usize, time: Time) {
        let layout = &self.layout;
        let previous = step.saturating_sub(1);
        let transition =
            Transition { before: &self.steps[previous], after: &self.steps[step], time };
        // Stakes that are too long for their corner are left out. The first caption still shows
        // them.
        let stakes = Line::figures(&self.replay.stakes, 30.0).shrunk(layout.stakes.width, 22.0);
        if stakes.width() <= layout.stakes.width {
            scene.text(stakes, layout.stakes, Align::Left, theme::TEXT_MUTED);
        }
        middle::draw(scene, layout, transition, self.replay.unit);
        self.seats.iter().for_each(|seat| seat.draw(scene, transition));
        // Cards come last, because they pass over everything else.
        self.seats
            .iter()
            .for_each(|seat| seat.draw_cards(scene, transition, layout.board.center()));
        scene.paragraph(&self.captions[transition.shown_step().index], layout.caption, theme::TEXT);
    }
}

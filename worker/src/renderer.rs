//! Draws share cards for the service.

use std::path::Path;

use podium_render::card::{self, Block, Card, Shape};
use podium_service::hand::video::Script;
use podium_service::share::card::{Content, Line, Picture};
use podium_service::share::preview::Poster;
use podium_service::{Error, Result};

#[derive(Debug)]
pub struct Renderer(card::Renderer);

impl Renderer {
    /// Creates a renderer that uses the templates in a folder, or the built-in ones if no folder is
    /// given.
    pub fn new(templates: Option<&Path>) -> Result<Self, podium_render::Error> {
        card::Renderer::new(templates).map(Self)
    }
}

impl podium_service::share::card::Renderer for Renderer {
    fn design(&self) -> String {
        self.0.fingerprint()
    }

    fn draw(&self, content: &Content, picture: Picture) -> Result<Vec<u8>> {
        let Content { title, date, player, team, place, blocks, .. } = content.clone();
        let block = |Line { key, label, value, sublabel, number, team, player }| Block {
            key,
            label,
            value,
            sublabel,
            number,
            team,
            player,
        };
        let card = Card {
            title,
            date,
            player,
            team,
            place,
            blocks: blocks.into_iter().map(block).collect(),
        };
        let drawn = match picture {
            Picture::Portrait => self.0.png(&card, Shape::Portrait),
            Picture::PortraitSvg => self.0.svg(&card, Shape::Portrait).map(String::into_bytes),
            Picture::Preview => self.0.png(&card, Shape::Preview),
        };
        drawn.map_err(Error::internal)
    }

    fn poster(&self, Poster { kicker, title, note, board, is_poker }: Poster) -> Result<Vec<u8>> {
        let poster = card::Poster { kicker, title, note, board, is_poker };
        self.0.poster(&poster).map_err(Error::internal)
    }

    fn title_card(&self, script: &Script) -> Result<Vec<u8>> {
        let options = crate::video::options(script);
        podium_render::poster(&script.replay()?, &options).map_err(Error::internal)
    }
}

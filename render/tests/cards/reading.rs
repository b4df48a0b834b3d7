//! Builds renderers for the tests, and reads the cards that they draw.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::Cursor;

use podium_render::Error;
use podium_render::card::{Card, Renderer, Shape};
use resvg::usvg::roxmltree::{Document, Node};

pub const SHAPES: [(Shape, u32, u32); 2] =
    [(Shape::Portrait, 1080, 1920), (Shape::Preview, 1200, 630)];

pub fn built_in() -> Renderer {
    Renderer::new(None).unwrap()
}

/// Builds a renderer from a folder that holds these files.
pub fn renderer(files: &[(&str, &[u8])]) -> Result<Renderer, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    Renderer::new(Some(folder.path()))
}

/// Builds a renderer from a preview template with this body, which starts on line 2.
pub fn preview(body: &str) -> Result<Renderer, Error> {
    renderer(&[("preview.svg", wrapped(body).as_bytes())])
}

pub fn wrapped(body: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1200 630\">\n{body}\n</svg>\n")
}

pub fn titled(title: &str) -> Card {
    Card { title: title.to_owned(), ..Card::default() }
}

/// The content of each `<text>`.
pub fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

/// Each fitted `<text>`, with its left, top, right and baseline on the card.
pub fn boxes(svg: &str) -> Vec<(String, [f32; 4])> {
    let document = Document::parse(svg).unwrap();
    let place = |node: Node| {
        let number = |name| node.attribute(name).unwrap().parse::<f32>().unwrap();
        let (x, y) = (number("x"), number("y"));
        let mut edges = [x, y - 0.73 * number("font-size"), x + number("textLength"), y];
        let transforms = node.ancestors().filter_map(|node| node.attribute("transform"));
        for step in transforms.flat_map(|transform| transform.split_terminator(')').rev()) {
            let (name, numbers) = step.trim().split_once('(').unwrap();
            let numbers: Vec<f32> = numbers.split(' ').map(|it| it.parse().unwrap()).collect();
            for (index, edge) in edges.iter_mut().enumerate() {
                match name {
                    "translate" => *edge += numbers[index % 2],
                    "scale" => *edge *= numbers[0],
                    _ => panic!("text is under {name}"),
                }
            }
        }
        (node.text().unwrap().to_owned(), edges)
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(place).collect()
}

pub struct Picture {
    pub size: (u32, u32),
    pixels: Vec<u8>,
}

impl Picture {
    pub fn of(renderer: &Renderer, card: &Card, shape: Shape) -> Self {
        let png = Cursor::new(renderer.png(card, shape).unwrap());
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        Self { size: (frame.width, frame.height), pixels }
    }

    /// The x and y of each pixel whose colour passes.
    pub fn find(&self, wanted: impl Fn([u8; 3]) -> bool) -> Vec<(u32, u32)> {
        let pixels = (0..).zip(self.pixels.as_chunks().0).filter(|(_, pixel)| wanted(**pixel));
        pixels.map(|(index, _)| (index % self.size.0, index / self.size.0)).collect()
    }
}

//! Checks a filled template. It must be an SVG with the right proportions that runs no scripts and
//! loads no external resources.

use resvg::usvg::roxmltree::{self, Attribute, Document, Node};

use super::Shape;

const SVG: &str = "http://www.w3.org/2000/svg";
const HTML: &str = "http://www.w3.org/1999/xhtml";

#[derive(Debug)]
pub struct Fault {
    /// In bytes, from the start of the SVG.
    pub offset: usize,
    pub reason: String,
}

pub fn svg(text: &str, shape: Shape) -> Result<(), Fault> {
    let document = Document::parse(text).map_err(|error| malformed(text, &error))?;
    let fault = |offset, reason| Err(Fault { offset, reason });

    let root = document.root_element();
    if !root.has_tag_name((SVG, "svg")) {
        return fault(root.range().start, format!(r#"the root must be <svg xmlns="{SVG}">"#));
    }
    if !has_shape(root, shape) {
        let (width, height) = shape.size();
        let reason = format!(r#"<svg> needs viewBox="0 0 {width} {height}", or those proportions"#);
        return fault(root.range().start, reason);
    }
    for node in document.descendants() {
        if let Some(reason) = forbidden_node(node) {
            return fault(node.range().start, reason);
        }
        for attribute in node.attributes() {
            if let Some(reason) = forbidden_attribute(&attribute) {
                return fault(attribute.range().start, reason);
            }
        }
    }
    Ok(())
}

fn malformed(text: &str, error: &roxmltree::Error) -> Fault {
    use roxmltree::Error::{DtdDetected, UnclosedRootNode, UnexpectedEndOfStream};

    let position = error.pos();
    let mut lines = text.split_inclusive('\n');
    let above: usize = lines.by_ref().take(position.row as usize - 1).map(str::len).sum();
    let before = lines.next().unwrap_or_default().chars().take(position.col as usize - 1);
    let offset = match error {
        DtdDetected => text.find("<!DOCTYPE").unwrap_or_default(),
        UnclosedRootNode | UnexpectedEndOfStream => text.trim_end().len(),
        _ => above + before.map(char::len_utf8).sum::<usize>(),
    };
    // Remove the parser's position from the message. It refers to the filled template, which the
    // operator never sees.
    let reason = error.to_string().replace(&format!(" at {position}"), "");
    Fault { offset, reason: format!("invalid XML: {reason}") }
}

fn has_shape(root: Node, shape: Shape) -> bool {
    let number = |text: &str| text.trim_end_matches("px").parse::<f32>().ok();
    let size = match root.attribute("viewBox") {
        Some(view) => {
            let mut numbers = view.split([' ', ',']).filter_map(number).skip(2);
            numbers.next().zip(numbers.next())
        }
        None => {
            root.attribute("width").and_then(number).zip(root.attribute("height").and_then(number))
        }
    };
    let (width, height) = shape.size();
    size.is_some_and(|(x, y)| (x / y * height as f32 / width as f32 - 1.0).abs() < 0.005)
}

fn forbidden_node(node: Node) -> Option<String> {
    let name = node.tag_name().name();
    // Animations are forbidden because one could set a link that these checks never see.
    if matches!(name, "script" | "foreignObject" | "set" | "animate")
        || node.tag_name().namespace() == Some(HTML)
    {
        return Some(format!("<{name}> is not allowed"));
    }
    if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
        return Some("a style sheet must be inside <style>".to_owned());
    }
    let css = || node.children().filter(Node::is_text).filter_map(|child| child.text());
    (name == "style" && loads_external(&css().collect::<String>()))
        .then(|| external_reference("<style>"))
}

fn forbidden_attribute(attribute: &Attribute) -> Option<String> {
    let name = attribute.name();
    let value = attribute.value();
    if name.starts_with("on") {
        return Some(format!("{name} is a script, which is not allowed"));
    }
    let is_prose = name.starts_with("aria-") || name.starts_with("data-");
    let is_external = match name {
        "href" => !(value.starts_with('#') || value.starts_with("data:image/")),
        // Attributes in other namespaces are not checked, because SVG editors use them for their
        // own data, such as Windows paths.
        _ => !is_prose && attribute.namespace().is_none() && loads_external(value),
    };
    is_external.then(|| external_reference(name))
}

/// Whether CSS could load an external resource. Any backslash counts, because an escape sequence
/// could spell `url`.
fn loads_external(css: &str) -> bool {
    let css = css.to_ascii_lowercase();
    let mut urls = css.split("url(").skip(1).map(|url| url.trim_start_matches([' ', '"', '\'']));
    ["@import", "image-set(", "src(", "\\"].iter().any(|word| css.contains(word))
        || urls.any(|url| !url.starts_with('#') && !url.starts_with("data:"))
}

fn external_reference(what: &str) -> String {
    format!("{what} refers to something outside the card; embed it as a data URL")
}

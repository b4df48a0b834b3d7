//! Chooses a response's media type from the `Accept` header.

use axum::http::{HeaderMap, header};
use headers_accept::Accept;
use mediatype::{MediaType, MediaTypeBuf, Name, names};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Media {
    /// `application/json`, for older clients. An invalid GraphQL request still gets status 200.
    Json,
    GraphqlJson,
    EventStream,
    Html,
}

static OFFERS: [(Media, MediaType<'static>); 4] = [
    (Media::Json, MediaType::new(names::APPLICATION, names::JSON)),
    (
        Media::GraphqlJson,
        MediaType::from_parts(
            names::APPLICATION,
            Name::new_unchecked("graphql-response"),
            Some(names::JSON),
            &[],
        ),
    ),
    (Media::EventStream, MediaType::new(names::TEXT, names::EVENT_STREAM)),
    (Media::Html, MediaType::new(names::TEXT, names::HTML)),
];

pub(super) struct AcceptHeader(Option<Accept>);

impl AcceptHeader {
    /// Parses the `Accept` header. If it is missing or malformed, every media type is accepted.
    pub fn new(headers: &HeaderMap) -> Self {
        let lines: Vec<_> =
            headers.get_all(header::ACCEPT).iter().filter_map(|line| line.to_str().ok()).collect();
        if matches!(lines[..], [] | ["*/*"]) {
            return Self(None);
        }
        let accept = lines
            .join(",")
            .parse::<Accept>()
            .ok()
            .filter(|accept| accept.media_types().next().is_some());
        Self(accept.map(|accept| accept.media_types().map(without_parameters).collect()))
    }

    /// Returns the choice that the client prefers, or `None` if it accepts none of them. Without an
    /// `Accept` header, it returns the first choice.
    pub fn best(&self, choices: &[Media]) -> Option<Media> {
        let Some(accept) = &self.0 else { return choices.first().copied() };
        let offers = || OFFERS.iter().filter(|(media, _)| choices.contains(media));
        let best = accept.negotiate(offers().map(|(_, media_type)| media_type))?;
        offers().find(|(_, media_type)| media_type == best).map(|(media, _)| *media)
    }

    /// Returns the JSON media type that the client prefers, or plain JSON if it accepts neither.
    pub fn best_json(&self) -> Media {
        self.best(&[Media::Json, Media::GraphqlJson]).unwrap_or(Media::Json)
    }

    /// Whether the client asks for an event stream by name, even if it prefers something else.
    pub fn names_event_stream(&self) -> bool {
        let mut named = self.0.iter().flat_map(Accept::media_types);
        named.any(|it| it.subty() == names::EVENT_STREAM)
            && self.best(&[Media::EventStream]).is_some()
    }
}

/// Removes every parameter except the weight, `q`. The charset doesn't matter, because every
/// response is UTF-8.
fn without_parameters(media_type: &MediaTypeBuf) -> MediaTypeBuf {
    use mediatype::ReadParams;
    let weight: Vec<_> = media_type.params().filter(|(name, _)| *name == names::Q).collect();
    MediaTypeBuf::from_parts(media_type.ty(), media_type.subty(), media_type.suffix(), &weight)
}

/// Whether a request prefers HTML to JSON, as a browser's request for a page does.
pub fn prefers_html(headers: &HeaderMap) -> bool {
    AcceptHeader::new(headers).best(&[Media::Json, Media::Html]) == Some(Media::Html)
}

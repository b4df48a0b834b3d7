//! Chooses the form of a response from the `Accept` header.

use axum::http::{HeaderMap, header};
use headers_accept::Accept;
use mediatype::{MediaType, MediaTypeBuf, Name, names};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Media {
    /// For older clients: a request that is refused for its GraphQL still gets status 200.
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

pub(super) struct Wanted(Option<Accept>);

impl Wanted {
    /// A header that is missing or can't be read accepts anything.
    pub fn new(headers: &HeaderMap) -> Self {
        let lines: Vec<_> =
            headers.get_all(header::ACCEPT).iter().filter_map(|line| line.to_str().ok()).collect();
        let accept = lines
            .join(",")
            .parse::<Accept>()
            .ok()
            .filter(|accept| accept.media_types().next().is_some());
        Self(accept.map(|accept| accept.media_types().map(without_parameters).collect()))
    }

    /// The client's favourite among `choices`, and the first of them if it has none.
    pub fn best(&self, choices: &[Media]) -> Option<Media> {
        let Some(accept) = &self.0 else { return choices.first().copied() };
        let offers = || OFFERS.iter().filter(|(media, _)| choices.contains(media));
        let best = accept.negotiate(offers().map(|(_, media_type)| media_type))?;
        offers().find(|(_, media_type)| media_type == best).map(|(media, _)| *media)
    }

    /// Whether the client asks for an event stream by name, even if it prefers something else.
    pub fn names_event_stream(&self) -> bool {
        let mut named = self.0.iter().flat_map(Accept::media_types);
        named.any(|it| it.subty() == names::EVENT_STREAM)
            && self.best(&[Media::EventStream]).is_some()
    }
}

/// Every response is UTF-8, so of the parameters only the weight matters.
fn without_parameters(media_type: &MediaTypeBuf) -> MediaTypeBuf {
    use mediatype::ReadParams;
    let weight: Vec<_> = media_type.params().filter(|(name, _)| *name == names::Q).collect();
    MediaTypeBuf::from_parts(media_type.ty(), media_type.subty(), media_type.suffix(), &weight)
}

/// Whether a request is a browser's for a page.
pub fn prefers_html(headers: &HeaderMap) -> bool {
    Wanted::new(headers).best(&[Media::Json, Media::Html]) == Some(Media::Html)
}

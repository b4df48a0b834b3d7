//! Connects the service's event streams to the GraphQL engine. The engine runs a subscription's
//! resolver once to open the stream, and then again to render each event.

use std::any::Any;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use podium_graphql::{self as graphql, Phase, Renders, Scope};
use podium_service::platform::event::{Audience, Event, Events, Shared, Subject};

use crate::error::{Result, to_failure};

/// An event, with the audience that its subscriber was in at the time.
pub(crate) struct Delivery {
    event: Arc<dyn AnyEvent>,
    pub audience: Audience,
}

trait AnyEvent: Any + Send + Sync {
    fn shared(&self) -> Option<&Shared>;
}

impl<S: Subject> AnyEvent for Event<S> {
    fn shared(&self) -> Option<&Shared> {
        self.shared.as_ref()
    }
}

impl graphql::Event for Delivery {
    fn audience(&self) -> graphql::Audience {
        self.audience.key()
    }

    fn renders(&self) -> Option<&Renders> {
        self.event.shared()?.get_or_default()
    }
}

/// The body of every subscription's resolver. `open` checks permission and returns the stream of
/// events. It is awaited only when the subscription opens, so rendering an event can depend on
/// nothing but that event.
pub(crate) async fn events<S: Subject>(
    scope: &Scope,
    open: impl Future<Output = Result<Events<S>>>,
) -> Result<stream::Iter<std::option::IntoIter<Arc<Event<S>>>>> {
    let event = match &scope.phase {
        Phase::Answer | Phase::Read => None,
        Phase::Open(slot) => {
            let deliveries = open.await?.map(|item| {
                let (event, audience) = item.map_err(to_failure)?;
                Ok(Arc::new(Delivery { event, audience }) as Arc<dyn graphql::Event>)
            });
            *slot.lock() = Some(deliveries.boxed());
            None
        }
        Phase::Render(delivery) => {
            let delivery = (&**delivery as &dyn Any).downcast_ref::<Delivery>();
            delivery.and_then(|it| (it.event.clone() as Arc<dyn Any + Send + Sync>).downcast().ok())
        }
    };
    Ok(stream::iter(event))
}

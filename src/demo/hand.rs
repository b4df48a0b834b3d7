//! The demo's poker hands: a night's collection, of which one is shared and has a video.

use podium_holdem::Visibility;
use podium_service::hand::video::{self, Options};
use podium_service::hand::{self, Changes, Filing, Source};
use podium_service::{App, Caller, Result};

const NIGHT: &str = "\
Blinds $1/$2
SB (Wren): $64. BB (Kite): $180. CO (Gull): $200. BTN (Tern): $310
Hero: BTN with Ah Qh
Gull folds, Tern raises to 6, Wren calls, Kite calls
Flop Jh 9h 4c: Wren bets 12, Kite raises to 40, Tern goes all in, Wren calls, Kite calls
Wren shows 4s 4d. Kite shows Js 9s
Turn 2d. River 7h

Blinds $1/$2, stacks $200
Hero: CO with 8s 8d
Hero raises to 6, BTN raises to 20, blinds fold, Hero folds";

/// Imports the sample hands and shares the first. Returns the shared hand's code and its URL.
pub(super) async fn enter(app: &App, owner: &Caller) -> Result<(String, String)> {
    let collection = hand::create_collection(app, owner, "Friday's cash game").await?;
    let filing =
        Filing { title: None, tags: vec!["sample".to_owned()], collection: Some(collection.id) };
    let source = Source::Text(NIGHT.to_owned());
    let imported =
        hand::import(app, owner, source, Default::default(), filing, false, None).await?;
    let key = imported.hands[0].0.hand.key;
    let title = Some(Some("Three ways for stacks".to_owned()));
    hand::update(app, owner, key, Changes { title, ..Changes::default() }).await?;
    let shared = hand::share(app, owner, key, |_| Visibility::default()).await?;
    video::request(app, owner, key, Options { equities: true, ..Options::default() }).await?;
    Ok(shared.link().map(|code| code.to_string()).zip(shared.url(app)).unwrap_or_default())
}

use std::net::IpAddr;
use std::sync::Mutex;

use futures_util::FutureExt;
use futures_util::future::join_all;
use podium_service::Caller;
use podium_service::platform::turns::{Taker, Turns};

fn visitor(address: u8, connection: u64) -> Taker {
    let address = IpAddr::from([192, 0, 2, address]);
    (&Caller { address, connection, session: None, key: None }).into()
}

/// Has all this work arrive in order while the first piece runs, and returns the order that it ran in.
async fn order_of(work: &[(char, Taker)]) -> String {
    let (turns, ran) = (Turns::new(1), Mutex::new(String::new()));
    let run = async |(name, taker): &(char, Taker)| {
        let _turn = turns.wait(taker.clone()).await.unwrap();
        ran.lock().unwrap().push(*name);
        tokio::task::yield_now().await;
    };
    join_all(work.iter().map(run)).await;
    ran.into_inner().unwrap()
}

#[tokio::test]
async fn a_backlog_delays_another_caller_by_one_turn() {
    let mut work: Vec<_> = (0..5).map(|connection| ('a', visitor(1, connection))).collect();
    work.extend([('b', visitor(2, 5)), ('b', visitor(2, 6))]);
    assert_eq!(order_of(&work).await, "ababaaa");
}

#[tokio::test]
async fn the_connections_of_one_address_take_turns_too() {
    let mut work = vec![('a', visitor(1, 1)); 4];
    work.push(('b', visitor(1, 2)));
    assert_eq!(order_of(&work).await, "abaaa");
}

#[tokio::test]
async fn work_whose_caller_has_gone_leaves_the_line() {
    let turns = Turns::new(1);
    let running = turns.wait(visitor(1, 1)).await.unwrap();
    assert!(turns.wait(visitor(2, 2)).now_or_never().is_none());
    drop(running);
    assert!(turns.wait(visitor(2, 3)).now_or_never().is_some());
}

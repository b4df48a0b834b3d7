//! Times one piece of work on the rules alone, and prints its CPU `seconds` and its `answer`.

use std::hint::black_box;

use anyhow::{Context, Result, bail};
use chrono::DateTime;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use podium_bracket::{Action, Competition, Downstream, Format, Score, Seed};
use podium_holdem::{Amount, Matchup, text};
use serde_json::{Value, json};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (seconds, answer) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bracket", teams] => timed(|| play_out(teams.parse()?))?,
        ["hand", path] => {
            let texts: Vec<String> = serde_json::from_str(&std::fs::read_to_string(path)?)?;
            let (seconds, stacks) =
                timed(|| texts.iter().map(|it| finishing_stacks(it)).collect::<Result<Vec<_>>>())?;
            (seconds / texts.len() as f64, json!(stacks))
        }
        ["equity", first, second] => timed(|| {
            let equities = Matchup::parse(&[first, second], "")?.equities();
            Ok(equities.iter().map(|it| it.wins).collect())
        })?,
        _ => bail!("expected `bracket TEAMS`, `hand FILE` or `equity HAND HAND`"),
    };
    println!("{}", json!({ "seconds": seconds, "answer": answer }));
    Ok(())
}

/// Repeats `work` for one second of CPU time, and returns the mean seconds of a run and its result.
fn timed<T>(work: impl Fn() -> Result<T>) -> Result<(f64, T)> {
    let began = cpu_seconds()?;
    let mut runs = 0.0;
    loop {
        let answer = black_box(work()?);
        let spent = cpu_seconds()? - began;
        runs += 1.0;
        if spent >= 1.0 {
            return Ok((spent / runs, answer));
        }
    }
}

fn cpu_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_SELF)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// Plays a double elimination with no reset, in which the better seed always wins.
fn play_out(teams: usize) -> Result<Value> {
    let plan = Format::Double { reset: false }.into();
    let now = DateTime::UNIX_EPOCH;
    let mut cup = Competition::start(vec![plan], teams, now)?;
    let mut played = 0;
    while let Some(key) = cup.nth_match(played) {
        let [home, away] = cup[key].teams().context("a match came before its teams")?;
        let score = Score { home: if home < away { 2 } else { 0 }, away: 1, overtimes: 0 };
        cup.play(key, Action::Report(score.into()), Downstream::Protect, now)?;
        played += 1;
    }
    let top: Vec<_> = cup.standings().iter().take(2).map(|it| it.team).map(|Seed(it)| it).collect();
    Ok(json!({ "played": played, "top": top }))
}

fn finishing_stacks(history: &str) -> Result<Vec<Amount>> {
    text::read(history)?.hands[0].hand.finishing_stacks().context("the hand has not ended")
}

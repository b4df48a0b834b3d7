//! Hands as people post them. The texts in `posts/` were written and labelled by a language model.
//! Each follows a line with its pot and with what the hero put into it.

use podium_holdem::{Hand, text};

#[derive(Default)]
struct Score {
    right: usize,
    refused: Vec<String>,
    wrong: Vec<String>,
}

fn label(hand: &Hand) -> String {
    let (table, frames) =
        (hand.table(), podium_holdem::Replay::new(hand, Default::default()).unwrap().frames);
    let paid = table.hero.map(|hero| {
        let last = &frames.last().unwrap().seats[hero];
        table.unit.plain(table.seats[hero].stack - (last.stack - last.won))
    });
    format!("pot {} hero {}", table.unit.plain(hand.total_pot()), paid.unwrap_or_default())
}

fn score(posts: &str) -> Score {
    let mut score = Score::default();
    for post in posts.split("=== ").skip(1) {
        let (expected, post) = post.split_once('\n').unwrap();
        let numbers =
            |label: &str| label.split(' ').filter_map(|it| it.parse().ok()).collect::<Vec<f64>>();
        // A text whose amounts are in big blinds may be labelled in them.
        let is_right = |hand: &Hand| {
            let big_blind: f64 = hand.table().unit.plain(hand.table().big_blind()).parse().unwrap();
            let agrees = |unit: f64| {
                numbers(&label(hand)).iter().map(|it| (it / unit * 1e4).round()).eq(numbers(
                    expected,
                )
                .iter()
                .map(|it| (it * 1e4).round()))
            };
            agrees(1.0) || post.contains("bb") && agrees(big_blind)
        };
        match text::read(post) {
            Ok(read) if read.hands.len() == 1 && is_right(&read.hands[0].hand) => score.right += 1,
            Ok(read) => {
                let hand = &read.hands[0].hand;
                score.wrong.push(format!(
                    "{post}wanted {expected}, got {}\n{}",
                    label(hand),
                    text::plain(hand).replace('\n', "; ")
                ));
            }
            Err(error) => {
                let line = post.lines().nth(error.line.unwrap() - 1).unwrap_or_default();
                let columns = error.columns.clone().unwrap_or_default();
                let marked: String = line.chars().take(columns.end).skip(columns.start).collect();
                score.refused.push(format!("{post}[{marked}] {error}"));
            }
        }
    }
    score
}

fn check(posts: &str, least_right: usize) {
    let Score { right, refused, wrong } = score(posts);
    println!("{right} right, {} refused, {} wrong", refused.len(), wrong.len());
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
    assert!(right >= least_right, "{right} are right. Refused:\n\n{}", refused.join("\n\n"));
}

#[test]
fn the_posts_that_the_reader_was_built_from_are_read_right_or_refused() {
    check(include_str!("posts/studied.txt"), 596);
}

/// These texts measure the reader, so don't add phrases for the ones that it refuses.
#[test]
fn four_in_five_unseen_posts_are_read_right_and_none_wrong() {
    check(include_str!("posts/unseen.txt"), 80);
}

#[test]
fn a_text_that_leaves_too_much_open_is_stopped() {
    let vague = "1/3 10 handed. three limpers, villain raises to 15, four callers. Flop K72r checks to \
        villain who bets 20, three calls. Turn 5 he bets 50 two calls. River 9 he bets 100 one call.\n\n";
    let read = text::read(&format!("1/2. BTN folds\n\n{}", vague.repeat(999))).unwrap();
    assert_eq!(read.left_out.last().unwrap().kind, podium_holdem::ErrorKind::Limit);
}

use crate::*;

fn knockout(players: u32, progressive: bool) -> Night {
    Night::running(
        players,
        Config {
            bounty: Money(2_501),
            progressive,
            reentry: offer(1),
            rebuy: offer(1),
            ..config()
        },
    )
}

#[test]
fn a_progressive_bounty_of_2501_pays_1250_and_puts_1251_on_the_hitman() {
    let mut night = knockout(3, true);
    night.run(bust(1, &[2]));
    assert_eq!(
        (night.player(2).bounty_winnings, night.player(2).bounty),
        (Money(1_250), Money(3_752))
    );
}

#[test]
fn a_flat_bounty_is_paid_whole_and_the_winner_takes_their_own_and_the_uncollected() {
    let mut night = knockout(3, false);
    night.run(Command::CloseRegistration);
    night.run(bust(1, &[2]));
    night.run(bust(2, &[]));
    assert_eq!(night.column(|row| row.bounty_winnings.0), [0, 2_501, 5_002]);
}

#[test]
fn several_hitmen_split_a_bounty_and_the_first_named_has_the_odd_unit() {
    let mut night = knockout(3, false);
    night.run(bust(1, &[3, 2]));
    assert_eq!(night.column(|row| row.bounty_winnings.0), [0, 1_250, 1_251]);
}

#[test]
fn a_re_entry_has_a_fresh_bounty_and_a_rebuy_adds_none() {
    let mut night = knockout(3, true);
    night.run(bust(1, &[2]));
    night.run(reenter(1));
    night.run(rebuy(3));
    assert_eq!(night.column(|row| row.bounty.0), [2_501, 3_752, 2_501]);
}

#[test]
fn a_missing_or_impossible_hitman_is_invalid() {
    let mut night = knockout(5, true);
    night.run(bust(1, &[2]));
    for hitmen in [&[][..], &[1], &[3], &[99]] {
        assert_eq!(night.invalid(bust(3, hitmen)), "hitmanId");
    }
    assert_eq!(night.invalid(bust(3, &[2, 2])), "hitmanIds");
    assert_eq!(
        night.invalid(Command::Bust { busts: vec![out(3, &[4]), out(4, &[5])] }),
        "hitmanId"
    );
}

#[test]
fn undoing_a_bust_works_the_later_bounties_out_again() {
    let mut night = knockout(4, true);
    let first = night.run(bust(1, &[2]));
    night.run(bust(2, &[3]));
    night.run(undo(first));
    assert_eq!(night.column(|row| row.bounty_winnings.0), [0, 0, 1_250, 0]);
}

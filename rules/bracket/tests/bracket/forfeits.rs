use podium_bracket::Section::*;

use crate::*;

fn forfeit(cup: &mut Competition, key: MatchKey, forfeit: Forfeit) {
    cup.play(key, Action::Forfeit(forfeit), Protect, NOW).unwrap();
}

#[test]
fn when_one_semi_final_is_a_double_forfeit_the_others_winner_takes_the_title() {
    for format in [SINGLE, WITH_THIRD] {
        let mut cup = cup(format, 4);
        forfeit(&mut cup, key(0), Forfeit::Both);
        beats(&mut cup, 3, 2);
        assert!(cup.is_complete());
        assert_eq!((order(&cup), places(&cup)), (vec![3, 2, 1, 4], "1 2 3 3".into()));
        assert_eq!(cup.champion(), Some(Seed(3)));
    }
}

#[test]
fn when_both_finalists_fail_to_show_the_event_ends_and_they_share_the_place() {
    let mut cup = cup(SINGLE, 4);
    play_round(&mut cup);
    forfeit(&mut cup, key(2), Forfeit::Both);
    assert!(cup.is_complete());
    assert_eq!((places(&cup), cup.champion()), ("1 1 3 3".into(), None));
}

#[test]
fn a_double_forfeit_on_the_winners_side_puts_both_teams_out() {
    let mut cup = cup(DOUBLE, 4);
    forfeit(&mut cup, key(0), Forfeit::Both);
    play_out(&mut cup);
    assert_eq!((order(&cup), places(&cup)), (vec![2, 3, 1, 4], "1 2 3 3".into()));
}

#[test]
fn a_forfeit_is_a_win_and_a_loss_without_a_score_and_its_undo_restores_the_running_one() {
    let mut cup = cup(SINGLE, 2);
    cup.play(key(0), Action::PostScore(score(7, 3).into()), Protect, NOW).unwrap();
    let running = cup.clone();
    forfeit(&mut cup, key(0), Forfeit::Home);
    assert_eq!((cup[key(0)].winner(), cup[key(0)].play.score()), (Some(Seed(2)), None));
    assert_eq!(row(&cup, 1).record, Record { losses: 1, forfeits: 1, ..Record::default() });
    assert_eq!(row(&cup, 2).record, Record { wins: 1, ..Record::default() });

    cup.play(key(0), Action::Reopen, Protect, NOW).unwrap();
    assert_eq!(cup, running);
}

#[test]
fn a_team_that_leaves_forfeits_each_match_as_its_opponent_arrives() {
    let mut cup = cup(DOUBLE, 4);
    cup.withdraw(Seed(1), NOW).unwrap();
    assert_eq!(round(&cup, Losers, 1), "1-?");
    assert_eq!(cup.play(key(0), win_for(Side::Home), Protect, NOW), Err(Error::Walkover));
    beats(&mut cup, 2, 3);
    assert_eq!(round(&cup, Losers, 2), "?-3");
    assert_eq!((row(&cup, 1).place, row(&cup, 1).record.forfeits), (Some(4), 2));
}

#[test]
fn reinstating_a_team_undoes_exactly_what_its_leaving_did() {
    for format in [SINGLE, DOUBLE, LEAGUE, swiss(3)] {
        let mut cup = cup(format, 6);
        play_round(&mut cup);
        let open = playable(&cup).first().copied().unwrap_or(key(0));
        cup.play(open, Action::Reopen, Reset, NOW).ok();
        cup.play(open, Action::PostScore(score(1, 0).into()), Protect, NOW).unwrap();
        let (before, team) = (cup.clone(), cup[open].team(Side::Home).unwrap());

        cup.withdraw(team, NOW).unwrap();
        assert_eq!(cup.withdraw(team, NOW), Err(Error::Withdrawn));
        assert_eq!(cup[open].loser(), Some(team));
        cup.reinstate(team, Protect, NOW).unwrap();
        assert_eq!(cup, before);
        assert_eq!(cup.reinstate(team, Protect, NOW), Err(Error::NotWithdrawn));
    }
}

#[test]
fn reinstating_is_protected_once_the_team_that_went_through_has_played_on() {
    let mut cup = cup(SINGLE, 4);
    cup.withdraw(Seed(1), NOW).unwrap();
    play_out(&mut cup);
    assert_eq!(cup.reinstate(Seed(1), Protect, NOW), Err(Error::WouldReset(vec![key(2)])));
    cup.reinstate(Seed(1), Reset, NOW).unwrap();
    assert_eq!(playable(&cup), [key(0)]);
}

#[test]
fn in_a_group_a_team_that_leaves_keeps_its_results_and_forfeits_the_rest() {
    let mut cup = cup(LEAGUE, 4);
    beats(&mut cup, 4, 1);
    cup.withdraw(Seed(4), NOW).unwrap();
    let Record { wins, losses, forfeits, played, .. } = row(&cup, 4).record;
    assert_eq!((wins, losses, forfeits, played), (1, 2, 2, 1));
    assert_eq!(playable(&cup).len(), 3);
}

#[test]
fn a_team_that_never_showed_is_no_champion() {
    let mut cup = cup(LEAGUE, 3);
    for key in playable(&cup) {
        cup.play(key, Action::Forfeit(Forfeit::Both), Protect, NOW).unwrap();
    }
    assert_eq!((cup.is_complete(), cup.champion()), (true, None));
}

//! The words and phrases that a typed hand may hold, in lower case and without hyphens.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::spoken;
use crate::{Position, Street, Suit};

/// The most words in a phrase.
pub(super) const MAX_PHRASE_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Seat(Position),
    Hero,
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    MinRaise,
    AllIn,
    Show,
    Muck,
    Win,
    Lose,
    FoldAround,
    CheckAround,
    BothCall,
    AllCall,
    Post,
    Straddle,
    Street(Street),
    Board,
    Pot,
    Blinds,
    Ante,
    BigBlindAnte,
    DeadAntes,
    NoSmallBlind,
    LeastBet,
    SmallestUnit,
    Stacks,
    Players,
    HeadsUp,
    Hand,
    To,
    Into,
    /// A fraction of the pot, given by its denominator: 2 for "half".
    Part(u8),
    /// The word "more" after an amount. Elsewhere the word is a filler.
    More,
    /// The word "behind" after an amount. Elsewhere the word is a filler.
    Behind,
    And,
    /// Another game, by its name.
    Variant(&'static str),
    /// A word that changes nothing.
    Filler,
}

impl Keyword {
    /// Whether the keyword is something that a player does, either in turn or after the betting.
    pub fn is_verb(self) -> bool {
        self.is_turn()
            || matches!(self, Keyword::Show | Keyword::Muck | Keyword::Win | Keyword::Lose)
    }

    pub fn is_turn(self) -> bool {
        use Keyword::*;
        matches!(self, Fold | Check | Call | Bet | Raise | MinRaise | AllIn)
    }

    pub fn is_play(self) -> bool {
        use Keyword::*;
        self.is_verb() || matches!(self, FoldAround | CheckAround | BothCall | AllCall | Street(_))
    }
}

#[rustfmt::skip]
const PHRASES: &[(Keyword, &str)] = &[
    (Keyword::Seat(Position::Sb), "sb|small blind"),
    (Keyword::Seat(Position::Bb), "bb|big blind"),
    (Keyword::Seat(Position::Utg), "utg|under the gun"),
    (Keyword::Seat(Position::Utg1), "utg+1|utg1|utg +1|utg + 1|utg plus 1|utg plus one|under the gun plus 1|under the gun plus one"),
    (Keyword::Seat(Position::Utg2), "utg+2|utg2|utg +2|utg + 2|utg plus 2|utg plus two|under the gun plus 2|under the gun plus two"),
    (Keyword::Seat(Position::Mp), "mp|middle position"),
    (Keyword::Seat(Position::Mp1), "mp+1|mp1|mp +1|mp + 1|mp plus 1|mp plus one|middle position plus 1|middle position plus one"),
    (Keyword::Seat(Position::Lj), "lj|lojack|lowjack|lo jack|low jack"),
    (Keyword::Seat(Position::Hj), "hj|hijack|highjack|hi jack|high jack"),
    (Keyword::Seat(Position::Co), "co|cutoff|cut off"),
    (Keyword::Seat(Position::Btn), "btn|bu|button|dealer|otb"),
    (Keyword::Hero, "hero|heros|i|im|me|we|us"),
    (Keyword::Fold, "fold|folds|folded"),
    (Keyword::Check, "x|check|checks|checked|checks back|check back|checks behind|check behind|checks option"),
    (Keyword::Call, "call|calls|called|limp|limps|limped|overlimps|complete|completes|completed|flat|flats|flatted|flat calls|cold calls|defend|defends"),
    (Keyword::Bet, "bet|bets|lead|leads|led|leads out|cbet|cbets|c bet|c bets|donks|barrels"),
    (Keyword::Raise, "raise|raises|raised|reraise|reraises|reraised|re raise|re raises|re raised|check raise|check raises|open|opens|opened|open raises|squeeze|squeezes|makes it|make it|3bet|3bets|4bet|4bets|5bet|5bets|three bet|three bets|four bet|four bets"),
    (Keyword::MinRaise, "min raise|min raises|min raised|minraise|minraises|minraised|min bets"),
    (Keyword::AllIn, "all in|allin|shove|shoves|shoved|jam|jams|jammed|push|pushes"),
    (Keyword::Show, "show|shows|showed|tables|turns over"),
    (Keyword::Muck, "muck|mucks|mucked"),
    (Keyword::Win, "win|wins|won|collects|collected|scoops|takes|takes down"),
    (Keyword::Lose, "lose|loses|lost"),
    (Keyword::BothCall, "both call|both called"),
    (Keyword::AllCall, "all call|all called|everyone calls|everybody calls"),
    (Keyword::FoldAround, "rest fold|rest folds|all fold|others fold|all others fold|everyone folds|everybody folds|everyone else folds|folds around|folded around|folds round"),
    (Keyword::CheckAround, "checks around|check around|checked around|checks through|checked through|all check|both check|everyone checks"),
    (Keyword::Post, "post|posts|posted"),
    (Keyword::Straddle, "straddle|straddles|straddled|restraddles|re straddles"),
    (Keyword::Street(Street::Preflop), "preflop|pre flop|pre|hole cards"),
    (Keyword::Street(Street::Flop), "flop"),
    (Keyword::Street(Street::Turn), "turn"),
    (Keyword::Street(Street::River), "river"),
    (Keyword::Board, "board|runout"),
    (Keyword::Pot, "pot"),
    (Keyword::Blinds, "blinds|stakes"),
    (Keyword::Ante, "ante|antes"),
    (Keyword::BigBlindAnte, "big blind ante|bb ante|bba"),
    (Keyword::DeadAntes, "dead antes"),
    (Keyword::NoSmallBlind, "no small blind|dead small blind"),
    (Keyword::LeastBet, "least bet|minimum bet|min bet"),
    (Keyword::SmallestUnit, "smallest unit"),
    (Keyword::Stacks, "stack|stacks|effective|eff|deep"),
    (Keyword::Players, "players|handed|max|ways"),
    (Keyword::HeadsUp, "heads up|headsup|hu"),
    (Keyword::Hand, "hand"),
    (Keyword::To, "to"),
    (Keyword::Into, "into"),
    (Keyword::Part(2), "half"),
    (Keyword::Part(3), "third"),
    (Keyword::Part(4), "quarter"),
    (Keyword::And, "and|then|&"),
    (Keyword::Variant("Omaha"), "omaha|plo|plo4|plo5|plo8|pot limit omaha"),
    (Keyword::Variant("Pot-Limit Hold'em"), "pot limit"),
    (Keyword::Variant("Fixed-Limit Hold'em"), "limit|fixed limit|lhe|flhe"),
    (Keyword::Variant("Short-Deck Hold'em"), "short deck|shortdeck"),
    (Keyword::Variant("Stud"), "stud"),
    (Keyword::Variant("Razz"), "razz"),
    (Keyword::Variant("Badugi"), "badugi"),
    (Keyword::Variant("a draw game"), "card draw|triple draw|single draw"),
    (Keyword::Filler, "a|an|the|is|am|are|was|in|on|at|of|for|from|with|has|have|had|holds|holding|dealt|it|its|goes|go|went|moves|comes|also|too|each|more|behind|chips|dollars|euros|pounds|starting|total|final|cards|position|action|now|who"),
    (Keyword::Filler, "tank|tanks|tanked|snap|quickly|rainbow"),
    (Keyword::Filler, "nl|nlh|nlhe|no limit|holdem|hold em|texas|cash|game|tournament|live|table|showdown|show down|result|results|summary"),
];

static KEYWORDS: LazyLock<HashMap<&str, Keyword>> = LazyLock::new(|| {
    PHRASES.iter().flat_map(|&(keyword, all)| all.split('|').map(move |it| (it, keyword))).collect()
});

pub(super) fn keyword(phrase: &str) -> Option<Keyword> {
    KEYWORDS.get(phrase).copied()
}

/// Whether a filler word introduces what a player holds.
pub(super) fn is_having(word: &str) -> bool {
    matches!(word, "with" | "has" | "have" | "had" | "holds" | "holding" | "dealt")
}

/// Whether `word` could be two cards without their suits, such as `AK`, `AKs`, `JJ`, `99` or `76`.
pub(super) fn is_suitless(word: &str) -> bool {
    let word = word.trim().to_lowercase().replace("10", "t");
    let rank = |c: &u8| b"23456789tjqka".iter().position(|it| it == c);
    match word.as_bytes() {
        [high, low] if high.is_ascii_digit() => rank(low).is_some() && rank(high) >= rank(low),
        [high, low] | [high, low, b's' | b'o' | b'c' | b'd' | b'h'] => {
            rank(high).is_some() && rank(low).is_some()
        }
        _ => false,
    }
}

pub(super) fn rank(word: &str) -> Option<u8> {
    match word {
        "ace" => Some(14),
        "king" => Some(13),
        "queen" => Some(12),
        "jack" => Some(11),
        "deuce" => Some(2),
        _ => {
            word.parse().ok().or_else(|| spoken::small(word)).filter(|rank| (2..=10).contains(rank))
        }
    }
}

pub(super) fn suit(word: &str) -> Option<Suit> {
    match word.strip_suffix('s').unwrap_or(word) {
        "club" => Some(Suit::Clubs),
        "diamond" => Some(Suit::Diamonds),
        "heart" => Some(Suit::Hearts),
        "spade" => Some(Suit::Spades),
        _ => None,
    }
}

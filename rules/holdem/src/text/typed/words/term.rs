//! What a phrase can mean.

use super::Texture;
use crate::{Position, Street};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Term {
    Seat(Position),
    /// Early or late position, which could be any of several seats.
    NoBlind,
    /// The hand is between the two blinds.
    BothBlinds,
    Hero,
    /// A word for an opponent, such as "villain" or "reg".
    Noun,
    Pronoun,
    Group(Role, Count),
    /// A word for several people, which may follow a number: "players".
    People,
    /// People who are named for what they do: "limpers" or "callers".
    Doers(Verb),

    Verb(Verb),
    /// A check, and then this when somebody bets.
    CheckThen(Verb),
    /// What is done to the subject by the players who follow, as in "get called by".
    Passive(Verb),
    /// The players who follow do the same, as in "so does".
    Likewise,
    /// What everyone does, as in "checks around".
    Around(Verb),
    /// What everyone does until the player who follows, as in "folds to".
    PassTo(Verb),
    CheckDown,
    /// A bet of this share of the pot, as in "pots it".
    BetsPot,
    /// A bet that is named without being made, as in "facing a".
    Facing,
    /// An action that is in progress, such as "calling", which is usually talk about one.
    Gerund,
    /// A phrase that stands for actions without saying which, with what to write instead.
    Unclear(&'static str),
    /// Words that take back what was just said, such as "no wait".
    Retraction,
    Show,
    Muck,
    Win,
    Lose,
    /// What comes before an opponent's cards at the showdown, such as "lose to".
    Versus,
    CashOut,

    Street(Street),
    Board,
    /// A board after the first.
    Rerun,
    Brick,
    Texture(Texture),
    /// This many cards of one suit in a player's hand and on the board.
    Flush(usize),
    /// The street puts a third card of one suit on the board.
    FlushCard,

    Setting(Setting),
    /// A share of the pot, as a numerator and a denominator.
    Share(u8, u8),
    Covers,
    Post,
    Behind,
    More,
    To,
    Into,
    /// A word that says where a player sits, such as "in".
    Place,
    /// A word after which a player is the object of the action, such as "over".
    Against,
    /// A word before a noun, which makes "bet" a thing and not an action.
    Determiner,
    /// A word that introduces cards or a stack, such as "with".
    Having,
    /// The heading of what is known about the players.
    Reads,
    /// A verb that describes, such as "is" or "seems".
    Is,
    /// What a number counts when it is not chips, such as "seconds".
    Measure,
    And,
    /// A word that starts a new clause, such as "but".
    Then,
    Or,
    Hedge(Hedge),
    /// Another game, by its name.
    Variant(&'static str),
    /// A word that changes nothing.
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Verb {
    Fold,
    Check,
    /// A fold, or a check if there is nothing to call.
    GiveUp,
    Call,
    /// A call of the big blind.
    Limp,
    /// A call with less than the bet.
    CallShort,
    /// A bet or a raise whose amount is the player's total, as it is after "opens" or "makes it".
    Bet,
    /// "Raises", whose amount is usually the total but may be what it adds.
    Raise,
    /// A raise that says that there was one before it, such as a 3-bet.
    Reraise,
    MinRaise,
    AllIn,
    /// A bet of all that an opponent has.
    SetAllIn,
    /// An amount with no verb, which is a call if it is what a call takes and otherwise a bet.
    PutIn,
}

impl Verb {
    pub fn is_call(self) -> bool {
        matches!(self, Self::Call | Self::Limp | Self::CallShort)
    }

    pub fn is_raise(self) -> bool {
        !self.is_call() && !matches!(self, Self::Fold | Self::Check | Self::GiveUp)
    }
}

/// Which players a phrase can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Role {
    /// Whoever is next to act.
    Next,
    Anyone,
    /// Anyone but the hero.
    Opponent,
    /// An opponent who is in the hand already, or has been mentioned.
    Known,
    Limper,
    Raiser,
    Straddler,
    Blind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Count {
    Exactly(usize),
    /// More than one, but the text doesn't say how many.
    Several,
    All,
}

/// A word that shows that what follows it did not happen in this hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Hedge {
    /// The rest of the clause is a reason, a thought or a denial.
    Aside,
    /// The clause is about what a player usually does.
    Habit,
    /// The rest of the sentence is about another hand, or about what might be.
    Supposing,
    /// The sentence is about another hand.
    Earlier,
    /// The rest of the sentence is a question.
    Asking,
}

/// Something about the table or the pot, which usually goes with an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Setting {
    Blinds,
    Ante,
    BigBlindAnte,
    Straddle,
    Stack,
    Stacks,
    Effective,
    Players,
    HeadsUp,
    Pot,
    Rake,
    /// The text says that its numbers count big blinds.
    InBigBlinds,
    /// The text says that its stacks are what is left after the antes.
    AfterAnte,
    DeadAntes,
    NoSmallBlind,
    AnyRaise,
    LeastBet,
    SmallestUnit,
}

use async_graphql::Enum;

/// A place at the table, in clockwise order from the left of the button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::Position")]
pub(crate) enum PokerPosition {
    /// The small blind. Heads-up it is another name for BTN.
    Sb,
    /// The big blind.
    Bb,
    /// Under the gun.
    Utg,
    /// UTG+1.
    #[graphql(name = "UTG1")]
    Utg1,
    /// UTG+2.
    #[graphql(name = "UTG2")]
    Utg2,
    /// Middle position.
    Mp,
    /// MP+1.
    #[graphql(name = "MP1")]
    Mp1,
    /// The lojack.
    Lj,
    /// The hijack.
    Hj,
    /// The cutoff.
    Co,
    /// The button.
    Btn,
}

/// A round of betting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::Street")]
pub(super) enum Street {
    /// Before the board.
    Preflop,
    /// With three cards on the board.
    Flop,
    /// With four.
    Turn,
    /// With five.
    River,
}

/// What is added to a hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
pub(super) enum HandActionKind {
    /// Gives up the hand.
    Fold,
    /// Passes, with nothing to call.
    Check,
    /// Matches the highest bet, or goes all-in for less. An `amount` must be what that adds.
    Call,
    /// The first chips of a street after the flop. It needs `amount`.
    Bet,
    /// It needs `amount`, the total for the street. As input, BET and RAISE are alike.
    Raise,
    /// Input only. The whole stack, as a bet, a raise or a call.
    AllIn,
    /// Turns cards up once the betting is over. It needs `cards` unless they are known.
    Show,
    /// Gives up unseen once the betting is over.
    Muck,
    /// Deals the next street, or several if nobody can bet between them. It needs `cards`.
    Board,
    /// Input only. Everyone folds until it is the hero's turn, or that of `position`.
    FoldToHero,
}

/// What a hand is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
pub(super) enum HandStatus {
    /// A player's decision.
    Betting,
    /// The next street's cards.
    Dealing,
    /// A card that decides a pot isn't known: show, muck or fill it in.
    Showdown,
    /// Nothing: every pot has its winner.
    Complete,
}

/// When cards turn face up for others. Each hides more than the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::Reveal")]
pub(crate) enum CardReveal {
    /// From the deal.
    Start,
    /// When they were shown at the table, or else once the hand is over.
    End,
    /// Only if they were shown at the table, or held to the end of a showdown.
    Showdown,
    /// Never. A player who loses a showdown to hidden cards, or with them, is shown to muck.
    Never,
}

/// The step that a frame shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::FrameKind")]
pub(super) enum HandFrameKind {
    /// Antes, blinds and straddles.
    Post,
    /// Hole cards.
    Deal,
    /// A fold, check, call, bet or raise.
    Bet,
    /// An uncalled bet goes back.
    Return,
    /// A street's cards.
    Board,
    /// Cards are turned face up.
    Show,
    /// Cards are given up unseen.
    Muck,
    /// The rake leaves the pots.
    Rake,
    /// A player takes an amount in place of their share of the pots.
    CashOut,
    /// One pot goes to its winners, or the part of it that one board decides.
    Award,
}

/// Whether a player is still in the hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::SeatStatus")]
pub(super) enum HandSeatStatus {
    /// In, with chips.
    Active,
    /// In, with none left.
    AllIn,
    /// Out by a fold.
    Folded,
    /// Out by a muck.
    Mucked,
}

/// What a seat's badge says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::BadgeKind")]
pub(super) enum HandBadgeKind {
    /// They posted a blind.
    Blind,
    /// They straddled.
    Straddle,
    /// They folded.
    Fold,
    /// They checked.
    Check,
    /// They called.
    Call,
    /// They bet.
    Bet,
    /// They raised.
    Raise,
    /// They put in their last chip.
    AllIn,
    /// They mucked.
    Muck,
    /// They won.
    Win,
}

/// A kind of five-card hand, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_holdem::Category")]
pub(super) enum MadeHandCategory {
    /// None of the others.
    HighCard,
    /// Two of one rank.
    Pair,
    /// Two of each of two ranks.
    TwoPair,
    /// Three of one rank.
    ThreeOfAKind,
    /// Five ranks in a row.
    Straight,
    /// Five of one suit.
    Flush,
    /// Three of one rank and two of another.
    FullHouse,
    /// Four of one rank.
    FourOfAKind,
    /// A straight in one suit.
    StraightFlush,
    /// A straight flush to the ace.
    RoyalFlush,
}

//! Checks scores against the length of a match, and adds up the games of a series.

use crate::{Error, Score, Side, Tally};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Series {
    pub best_of: u32,
    pub allows_draws: bool,
}

impl Series {
    pub fn check_running(self, tally: &Tally) -> Result<(), Error> {
        if self.best_of == 1 {
            let has_games = !tally.games.is_empty();
            return if has_games { self.refuse("takes no game scores") } else { Ok(()) };
        }
        let (Score { home, away, .. }, wins_needed) = (tally.score, self.wins_needed());
        if home.max(away) > wins_needed || home + away > self.best_of {
            return self
                .refuse(format!("its score counts games won, so it can't be {home}–{away}"));
        }
        let mut won = Score::default();
        for (number, game) in (1..).zip(&tally.games) {
            if self.is_decided(won) {
                return self.refuse(format!("was over before game {number}"));
            }
            won = self.add(won, *game)?;
        }
        if !tally.games.is_empty() && (won.home, won.away) != (home, away) {
            return self
                .refuse(format!("its games come to {}–{}, not {home}–{away}", won.home, won.away));
        }
        Ok(())
    }

    pub fn check_final(self, tally: &Tally) -> Result<(), Error> {
        self.check_running(tally)?;
        if !self.is_decided(tally.score) {
            let Score { home, away, .. } = tally.score;
            return self.refuse(format!("is not over at {home}–{away}"));
        }
        match (tally.winner(), self.allows_draws) {
            (None, false) => Err(Error::Draw),
            (_, true) if tally.tie_winner.is_some() => Err(Error::LevelIsDraw),
            _ => Ok(()),
        }
    }

    /// The tally after one more game. In a best of 1 the game is the match.
    pub fn with_game(self, so_far: Option<&Tally>, game: Score) -> Result<Tally, Error> {
        if self.best_of == 1 {
            return Ok(game.into());
        }
        let Tally { score, mut games, .. } = so_far.cloned().unwrap_or_default();
        if (score.home + score.away) as usize != games.len() {
            return self.refuse("its running score came without games, so it takes none singly");
        }
        games.push(game);
        Ok(Tally { score: self.add(score, game)?, games, tie_winner: None })
    }

    /// The tally with its last game removed.
    pub fn without_game(self, tally: Option<&Tally>) -> Result<Tally, Error> {
        let Some((_, kept)) = tally.and_then(|tally| tally.games.split_last()) else {
            return self.refuse("has no game to take back");
        };
        let score = kept.iter().try_fold(Score::default(), |won, game| self.add(won, *game))?;
        Ok(Tally { score, games: kept.to_vec(), tie_winner: None })
    }

    pub fn is_decided(self, won: Score) -> bool {
        self.best_of == 1
            || won.home.max(won.away) == self.wins_needed()
            || won.home + won.away == self.best_of
    }

    fn wins_needed(self) -> u32 {
        self.best_of / 2 + 1
    }

    fn add(self, won: Score, game: Score) -> Result<Score, Error> {
        let won = Score { overtimes: won.overtimes + game.overtimes, ..won };
        match game.leader() {
            Some(Side::Home) => Ok(Score { home: won.home + 1, ..won }),
            Some(Side::Away) => Ok(Score { away: won.away + 1, ..won }),
            None => self.refuse("each of its games needs a winner"),
        }
    }

    fn refuse<T>(self, problem: impl Into<String>) -> Result<T, Error> {
        Err(Error::Series { best_of: self.best_of, problem: problem.into() })
    }
}

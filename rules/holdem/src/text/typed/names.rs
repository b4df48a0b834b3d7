//! Players' names, which a line gives as `SB (Heron)`, `Heron (SB)` or `Villain is in the SB`.

use super::lexicon::{self, Keyword};
use super::parsed::Who;
use super::token::{self, Lexeme, Name, Token};

impl Token<'_> {
    pub fn who(&self) -> Option<Who> {
        match *self {
            Self::Keyword(Keyword::Seat(position)) => Some(Who::At(position)),
            Self::Keyword(Keyword::Hero) => Some(Who::Hero),
            Self::Known(who) => Some(who),
            _ => None,
        }
    }
}

/// Removes the names that a line introduces from `lexemes`, and returns each name with its player.
/// The lexeme for the player's position stays.
pub(super) fn take<'a>(line: &'a str, lexemes: &mut Vec<Lexeme<'a>>) -> Vec<(Who, &'a str)> {
    let mut names = Vec::new();
    let mut kept = Vec::new();
    let mut at = 0;
    let text = |run: &[Lexeme<'_>]| &line[run[0].span.start..run[run.len() - 1].span.end];
    while let Some(first) = lexemes.get(at) {
        let rest = &lexemes[at..];
        let starts_clause = at == 0 || lexemes[at - 1].token == Token::Break;
        if let Some((who, name, length)) = after_player(line, rest) {
            names.push((who, name));
            kept.push(first.clone());
            at += length;
        } else if let Some((who, length)) =
            starts_clause.then(|| before_player(line, rest)).flatten()
        {
            names.push((who, text(&rest[..length])));
            at += length;
        } else {
            kept.push(first.clone());
            at += 1;
        }
    }
    *lexemes = kept;
    names
}

/// Reads a name that follows its player, as in `SB (Heron)`. Returns the player, the name, and the
/// number of lexemes that both take.
fn after_player<'a>(line: &'a str, rest: &[Lexeme<'a>]) -> Option<(Who, &'a str, usize)> {
    let who = rest[0].token.who()?;
    match rest.get(1)?.token {
        Token::Quoted(name) => Some((who, name, 2)),
        Token::Open => {
            let is_bracket = |it: &Lexeme<'_>| matches!(it.token, Token::Open | Token::Close);
            let close = 2 + rest[2..].iter().position(is_bracket)?;
            let name = &line[rest[1].span.end..rest[close].span.start];
            (is_name(&rest[2..close]) && !lexicon::is_suitless(name)).then_some((
                who,
                name,
                close + 1,
            ))
        }
        _ => None,
    }
}

/// Reads a name that comes before its player, as in `Heron (SB)`. Returns the player and the number
/// of lexemes in the name.
fn before_player(line: &str, rest: &[Lexeme<'_>]) -> Option<(Who, usize)> {
    if line[rest[0].span.clone()].eq_ignore_ascii_case("villain") && rest[0].token == Token::Other {
        let is_gap =
            |it: &&Lexeme<'_>| matches!(it.token, Token::Keyword(Keyword::Filler) | Token::Open);
        return Some((rest[1..].iter().find(|it| !is_gap(it))?.token.who()?, 1));
    }
    let is_word = |it: &&Lexeme<'_>| {
        matches!(
            it.token,
            Token::Other | Token::Keyword(Keyword::Filler | Keyword::Players) | Token::Amount(_)
        )
    };
    let length = rest.iter().take(6).take_while(is_word).count();
    match rest.get(length..length + 3)? {
        [open, player, close] if open.token == Token::Open && close.token == Token::Close => {
            Some((player.token.who().filter(|_| is_name(&rest[..length]))?, length))
        }
        _ => None,
    }
}

/// Whether the lexemes can only be a name, and not something that is said about a player.
fn is_name(lexemes: &[Lexeme<'_>]) -> bool {
    let is_plain =
        |it: &Lexeme<'_>| matches!(it.token, Token::Keyword(Keyword::Filler | Keyword::Players));
    lexemes.iter().any(|it| it.token == Token::Other)
        || (lexemes.len() == 1 && is_plain(&lexemes[0]))
}

/// The words by which later lines may refer to a named player. Returns `None` for a name that
/// already means something, such as "Flop" or "200".
pub(super) fn lookup_name(name: &str, who: Who) -> Option<Name> {
    let words = token::words(name).ok()?;
    let starts_with_word = words.first().is_some_and(|word| !word.is_empty());
    (starts_with_word && is_name(&token::read(name, &[]).ok()?)).then_some((words, who))
}

/// Whether `name` is read back unchanged when it is written as `SB (name)`, without quotes.
pub(super) fn needs_no_quotes(name: &str) -> bool {
    let is_simple = name.chars().all(|c| c.is_alphanumeric() || " _'".contains(c));
    is_simple
        && !lexicon::is_suitless(name)
        && token::read(name, &[]).is_ok_and(|all| all.iter().all(|it| it.token == Token::Other))
}

//! Recognises the column titles in a list of teams, including the many ways to title its players.

use std::sync::LazyLock;

use regex_lite::Regex;

use self::TeamTitle::*;
use crate::Field;
use crate::table::Table;
use crate::text::{is_address, known};
use crate::title::{Certainty, Patterns, Title, Titled, regex};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TeamTitle {
    TeamName,
    Team,
    /// A plain "Name". It holds a player's name if another column has the team's, and otherwise it
    /// holds the team's name.
    Name,
    Person(Who, Part),
    Roster,
    /// A roster that leaves out the person whom the row is about.
    Teammates,
    Seed,
    Avatar,
}

/// Which member of the team a column is about. Roles sort in the order of a roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Captain,
    /// The person whom the row is about, in a column whose title has no number.
    Own,
    Player(u8),
    Teammate(u8),
    Substitute(u8),
}

/// Which of a person's names a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Name,
    First,
    Handle,
    /// A name on some service, such as "Riot ID" or "Steam name".
    Account,
    Discord,
    /// The name of whoever was signed in to fill in a form.
    Respondent,
    Last,
}

const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// The values that a "Captain" or "Sub" column holds when it flags a player instead of naming one.
const MARKS: [&str; 9] = ["yes", "no", "y", "n", "x", "true", "false", "1", "0"];

static PATTERNS: LazyLock<Patterns<TeamTitle>> = LazyLock::new(|| {
    let team = "(team|squad|clan|pair)";
    Patterns::new(&[
        (TeamName, &format!("{team}s?(name|called) | name{team} | teamnames")),
        (Team, &format!("{team} | teams | mannschaft | équipe | equipo | drużyna | команда")),
        (Name, "(participant|entrant|display)?name | (name|participant|entrant)s? | competitor"),
        (Roster, "(names)? (team)? ((player|member)(s|s?names) | roster | lineup)"),
        (Teammates, "(names)? (teammate(s|s?names) | other(team)?(player|member)s)"),
        (Seed, r"seed (ing|\#|no|number)?"),
        (Avatar, "(team)? (avatar|logo) (url|link)? | imageurl"),
    ])
});

static PARTS: LazyLock<Patterns<Part>> = LazyLock::new(|| {
    Patterns::new(&[
        (
            Part::Name,
            "s? (full|real)? name ((and|or)? (ign|gamertag|nickname))? | first(and)?lastname",
        ),
        (Part::First, "(first|given|fore)names? | (name)?first"),
        (Part::Last, "(last|sur|family)name | namelast"),
        (Part::Respondent, "respondentname"),
        (Part::Handle, "ign | nick(name)? | (ingame|user|screen|summoner)name | handle"),
        (Part::Handle, "gamertag"),
        (Part::Account, "battletag | (riot|steam|epic|psn|game)(id|name|username)"),
        (Part::Discord, "discord (name|username|tag|handle)?"),
    ])
});

/// Matches a person's role and number, with the kind of name before or after them, as in "Name of
/// player 2" and "2nd player IGN".
static PERSON: LazyLock<Regex> = LazyLock::new(|| {
    let (ordinals, numbers) = (ORDINALS.join("|"), NUMBERS.join("|"));
    regex(&format!(
        r"(?x)^(?<before>.*?) (?<ordinal>{ordinals}|\d+(st|nd|rd|th))?
          (?<role>teammate|partner|substitute|sub|reserve|alternate|(team)?(captain|leader|member)|player|participant|^p)
          (player)? ((\#|no|number)? (?<number>\d+|{numbers}|[a-f]$))? (captain)? (?<after>.*)$"
    ))
});

static UNRELATED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(mail(address)?|phone(number)?|mobile|\dage|rank|rating|role|size)$|emergency")
});

impl Title for TeamTitle {
    const FIELDS: &'static [Field] = &[
        Field::Team,
        Field::Player,
        Field::LastName,
        Field::Captain,
        Field::Roster,
        Field::Seed,
        Field::Avatar,
    ];

    fn parse(title: &str) -> Option<Self> {
        PATTERNS.find(title).or_else(|| with_role(title)).or_else(|| without_role(title))
    }

    fn is_unrelated(title: &str) -> bool {
        UNRELATED.is_match(title)
    }

    fn certainty(self) -> Option<Certainty> {
        match self {
            // "Player 1" and "Nick" can also be names in a row of data.
            Person(Who::Player(1 | 2), _) => Some(Certainty::Vague),
            Person(Who::Own, Part::Handle | Part::Account | Part::Discord) => {
                Some(Certainty::Vague)
            }
            TeamName | Team | Name | Roster | Person(Who::Own, _) => Some(Certainty::Sure),
            _ => None,
        }
    }

    fn guess(titles: &[Titled<Self>], table: &Table) -> Vec<(usize, Field)> {
        let says_something = |it: &&Titled<Self>| match it.title {
            Person(..) => table.rows.iter().map(|row| row.get(it.column)).any(is_name),
            _ => true,
        };
        let mut titles: Vec<_> = titles.iter().filter(says_something).copied().collect();
        settle_name(&mut titles);
        let has = |test: fn(Self) -> bool| titles.iter().any(|it| test(it.title));
        // If the other columns list the whole team, an unnumbered name is only the person who
        // filled in the form.
        let is_whole = has(|it| matches!(it, Roster | Person(Who::Player(1), _)))
            || (has(|it| matches!(it, Person(Who::Captain, _)))
                && has(|it| matches!(it, Person(Who::Player(_) | Who::Teammate(_), _))));

        let who = |it: &Titled<Self>| if let Person(who, _) = it.title { Some(who) } else { None };
        let mut fields = Vec::new();
        for group in titles.chunk_by(|a, b| who(a).is_some() && who(a) == who(b)) {
            let field = match group[0].title {
                TeamName | Team | Name if fields.is_empty() => Field::Team,
                TeamName | Team | Name => continue,
                Person(Who::Own, _) if is_whole => continue,
                // A team's "Discord" is how to reach it, and not one of its players.
                Person(Who::Own, Part::Discord) if !fields.is_empty() => continue,
                Person(who, _) => {
                    fields.extend(columns_of(who, group, table));
                    continue;
                }
                Roster | Teammates => Field::Roster,
                Seed => Field::Seed,
                Avatar => Field::Avatar,
            };
            fields.push((group[0].column, field));
        }
        fields
    }
}

/// Whether a cell holds a person's name, and not a placeholder, a flag or an email address. Google
/// Forms puts the sender's email address under "Username".
pub fn is_name(cell: &str) -> bool {
    known(cell).contains(char::is_alphanumeric)
        && !is_address(cell)
        && !MARKS.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

/// Treats a "Name" column as a person's name if other columns show that it isn't the team's. A
/// "Name" column also replaces the unnumbered handle and account columns.
fn settle_name(titles: &mut Vec<Titled<TeamTitle>>) {
    let is_persons = titles.iter().any(|it| {
        matches!(it.title, TeamName | Team | Teammates | Person(Who::Teammate(_), _))
            || matches!(it.title, Person(Who::Own, Part::First | Part::Last))
    });
    if titles.iter().any(|it| it.title == Name) {
        titles.retain(|it| {
            !matches!(
                it.title,
                Person(Who::Own, Part::Handle | Part::Account | Part::Discord | Part::Respondent)
            )
        });
    }
    for it in titles.iter_mut().filter(|it| is_persons && it.title == Name) {
        it.title = Person(Who::Own, Part::Name);
    }
    titles.sort();
}

/// Chooses the best name column for one role, and its surname column if there is one. Columns with
/// an identical title, as in "Player, Player", are different people, so all of them are returned.
fn columns_of(who: Who, titles: &[Titled<TeamTitle>], table: &Table) -> Vec<(usize, Field)> {
    let find = |part| titles.iter().find(|it| it.title == Person(who, part));
    let last = find(Part::Last);
    let best = last.and(find(Part::First)).unwrap_or(&titles[0]);
    let last = last.filter(|last| last.column != best.column);
    let field = if who == Who::Captain { Field::Captain } else { Field::Player };
    let titled_like = |model: &Titled<TeamTitle>, field| {
        let text = table.header.get(model.column);
        let same = titles.iter().filter(move |it| table.header.get(it.column) == text);
        same.map(move |it| (it.column, field))
    };
    let surnames = last.into_iter().flat_map(|last| titled_like(last, Field::LastName));
    titled_like(best, field).chain(surnames).collect()
}

fn with_role(title: &str) -> Option<TeamTitle> {
    let found = PERSON.captures(title)?;
    let get = |name| found.name(name).map_or("", |it| it.as_str());
    let rest = [get("before"), get("after")].concat();
    let part = if rest.is_empty() { Part::Name } else { PARTS.find(&rest)? };
    let number = number(get("number"), &NUMBERS)
        .or_else(|| number(get("number"), &LETTERS))
        .or_else(|| number(get("ordinal"), &ORDINALS));
    let who = match get("role").trim_start_matches("team") {
        "captain" | "leader" => Who::Captain,
        "mate" | "partner" => Who::Teammate(number.unwrap_or(1)),
        "substitute" | "sub" | "reserve" | "alternate" => Who::Substitute(number.unwrap_or(1)),
        "p" => Who::Player(number?),
        _ => number.map_or(Who::Own, Who::Player),
    };
    Some(Person(who, part))
}

/// Parses a title that has no role, such as "First name" or "IGN 2".
fn without_role(title: &str) -> Option<TeamTitle> {
    let (part, digits) = title.split_at(title.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    Some(Person(digits.parse().map_or(Who::Own, Who::Player), PARTS.find(part)?))
}

/// Parses a number written as digits ("2" or "2nd"), or as one of `words`, which count from 1.
fn number(text: &str, words: &[&str]) -> Option<u8> {
    let digits = text.trim_end_matches(char::is_alphabetic).parse().ok();
    digits.or_else(|| (1..).zip(words).find(|(_, word)| **word == text).map(|(number, _)| number))
}

//! Recognises the column titles in a list of teams, including the many ways to title its players.

use std::sync::LazyLock;

use regex_lite::Regex;

use self::TeamTitle::*;
use crate::Field;
use crate::table::Table;
use crate::text::{is_email_address, without_placeholder};
use crate::title::{Certainty, Patterns, Title, TitledColumn, regex};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TeamTitle {
    TeamName,
    Team,
    /// A plain "Name". It holds a player's name if another column has the team's, and otherwise it
    /// holds the team's name.
    Name,
    Person(Role, NamePart),
    Roster,
    /// A roster that leaves out the person whom the row is about.
    Teammates,
    Seed,
    Avatar,
}

/// Which member of the team a column is about. Roles sort in the order of a roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Captain,
    /// The person whom the row is about, in a column whose title has no number.
    Own,
    Player(u8),
    Teammate(u8),
    Substitute(u8),
}

/// Which of a person's names a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NamePart {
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
const FLAG_VALUES: [&str; 9] = ["yes", "no", "y", "n", "x", "true", "false", "1", "0"];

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

static PARTS: LazyLock<Patterns<NamePart>> = LazyLock::new(|| {
    Patterns::new(&[
        (
            NamePart::Name,
            "s? (full|real)? name ((and|or)? (ign|gamertag|nickname))? | first(and)?lastname",
        ),
        (NamePart::First, "(first|given|fore)names? | (name)?first"),
        (NamePart::Last, "(last|sur|family)name | namelast"),
        (NamePart::Respondent, "respondentname"),
        (NamePart::Handle, "ign | nick(name)? | (ingame|user|screen|summoner)name | handle"),
        (NamePart::Handle, "gamertag"),
        (NamePart::Account, "battletag | (riot|steam|epic|psn|game)(id|name|username)"),
        (NamePart::Discord, "discord (name|username|tag|handle)?"),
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
            Person(Role::Player(1 | 2), _) => Some(Certainty::Vague),
            Person(Role::Own, NamePart::Handle | NamePart::Account | NamePart::Discord) => {
                Some(Certainty::Vague)
            }
            TeamName | Team | Name | Roster | Person(Role::Own, _) => Some(Certainty::Sure),
            _ => None,
        }
    }

    fn guess(titles: &[TitledColumn<Self>], table: &Table) -> Vec<(usize, Field)> {
        let says_something = |it: &&TitledColumn<Self>| match it.title {
            Person(..) => table.rows.iter().map(|row| row.get(it.column)).any(is_name),
            _ => true,
        };
        let mut titles: Vec<_> = titles.iter().filter(says_something).copied().collect();
        resolve_name_title(&mut titles);
        let has = |test: fn(Self) -> bool| titles.iter().any(|it| test(it.title));
        // If the other columns list the whole team, an unnumbered name is only the person who
        // filled in the form.
        let is_whole = has(|it| matches!(it, Roster | Person(Role::Player(1), _)))
            || (has(|it| matches!(it, Person(Role::Captain, _)))
                && has(|it| matches!(it, Person(Role::Player(_) | Role::Teammate(_), _))));

        let role = |it: &TitledColumn<Self>| {
            if let Person(role, _) = it.title { Some(role) } else { None }
        };
        let mut fields = Vec::new();
        for group in titles.chunk_by(|a, b| role(a).is_some() && role(a) == role(b)) {
            let field = match group[0].title {
                TeamName | Team | Name if fields.is_empty() => Field::Team,
                TeamName | Team | Name => continue,
                Person(Role::Own, _) if is_whole => continue,
                // A team's "Discord" is how to reach it, and not one of its players.
                Person(Role::Own, NamePart::Discord) if !fields.is_empty() => continue,
                Person(role, _) => {
                    fields.extend(columns_of(role, group, table));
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
    without_placeholder(cell).contains(char::is_alphanumeric)
        && !is_email_address(cell)
        && !FLAG_VALUES.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

/// Treats a "Name" column as a person's name if other columns show that it isn't the team's. A
/// "Name" column also replaces the unnumbered handle and account columns.
fn resolve_name_title(titles: &mut Vec<TitledColumn<TeamTitle>>) {
    let is_persons = titles.iter().any(|it| {
        matches!(it.title, TeamName | Team | Teammates | Person(Role::Teammate(_), _))
            || matches!(it.title, Person(Role::Own, NamePart::First | NamePart::Last))
    });
    if titles.iter().any(|it| it.title == Name) {
        titles.retain(|it| {
            !matches!(
                it.title,
                Person(
                    Role::Own,
                    NamePart::Handle | NamePart::Account | NamePart::Discord | NamePart::Respondent
                )
            )
        });
    }
    for it in titles.iter_mut().filter(|it| is_persons && it.title == Name) {
        it.title = Person(Role::Own, NamePart::Name);
    }
    titles.sort();
}

/// Chooses the best name column for one role, and its surname column if there is one. Columns with
/// an identical title, as in "Player, Player", are different people, so all of them are returned.
fn columns_of(
    role: Role,
    titles: &[TitledColumn<TeamTitle>],
    table: &Table,
) -> Vec<(usize, Field)> {
    let find = |part| titles.iter().find(|it| it.title == Person(role, part));
    let last = find(NamePart::Last);
    let best = last.and(find(NamePart::First)).unwrap_or(&titles[0]);
    let last = last.filter(|last| last.column != best.column);
    let field = if role == Role::Captain { Field::Captain } else { Field::Player };
    let titled_like = |model: &TitledColumn<TeamTitle>, field| {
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
    let part = if rest.is_empty() { NamePart::Name } else { PARTS.find(&rest)? };
    let number = number(get("number"), &NUMBERS)
        .or_else(|| number(get("number"), &LETTERS))
        .or_else(|| number(get("ordinal"), &ORDINALS));
    let role = match get("role").trim_start_matches("team") {
        "captain" | "leader" => Role::Captain,
        "mate" | "partner" => Role::Teammate(number.unwrap_or(1)),
        "substitute" | "sub" | "reserve" | "alternate" => Role::Substitute(number.unwrap_or(1)),
        "p" => Role::Player(number?),
        _ => number.map_or(Role::Own, Role::Player),
    };
    Some(Person(role, part))
}

/// Parses a title that has no role, such as "First name" or "IGN 2".
fn without_role(title: &str) -> Option<TeamTitle> {
    let (part, digits) = title.split_at(title.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    Some(Person(digits.parse().map_or(Role::Own, Role::Player), PARTS.find(part)?))
}

/// Parses a number written as digits ("2" or "2nd"), or as one of `words`, which count from 1.
fn number(text: &str, words: &[&str]) -> Option<u8> {
    let digits = text.trim_end_matches(char::is_alphabetic).parse().ok();
    digits.or_else(|| (1..).zip(words).find(|(_, word)| **word == text).map(|(number, _)| number))
}

//! The names by which a text refers to people.

use super::Reader;
use super::people::{is_plain_name, texts};
use crate::text::typed::story::Who;
use crate::text::typed::words::{self, Mark, Term, number_word};
use crate::{MAX_NAME, Result, Street, Table};

impl Reader<'_> {
    pub(super) fn learn_names(&mut self, table: &Table) {
        for seat in &table.seats {
            if let Some(name) = seat.name.as_deref().filter(|it| is_plain_name(it)) {
                self.labels.push((texts(&words::of_line(name, 0)), Who::At(seat.position)));
            }
        }
        if let Some(hero) = table.hero {
            self.details(Who::Hero, 0).position = Some(table.seats[hero].position);
        }
    }

    /// The name or numbered villain at `at`, and how many words it takes.
    pub(super) fn label_at(&self, at: usize) -> Option<(Option<Who>, Vec<String>, usize)> {
        let (word, next) = (self.text(at), self.text(at + 1));
        let number = ["villain", "v", "player", "p"].iter().find_map(|it| word.strip_prefix(it));
        let label = match number {
            Some(digit @ ("1" | "2" | "3" | "4" | "5")) => Some((vec![format!("v{digit}")], 1)),
            _ if word == "seat" && number_word(next).is_some_and(|it| it <= 10) => {
                Some((vec![format!("seat{next}")], 2))
            }
            Some("") if word.len() > 1 && matches!(next, "1" | "2" | "3" | "4") => {
                Some((vec![format!("v{next}")], 2))
            }
            _ => None,
        };
        let fits = |it: &&(Vec<String>, Who)| match &label {
            Some((label, _)) => it.0 == *label,
            None => {
                self.term_at(at).is_none()
                    && it.0.iter().zip(at..).all(|(text, at)| text == self.text(at))
            }
        };
        match (self.labels.iter().filter(fits).max_by_key(|it| it.0.len()), &label) {
            (Some((words, who)), _) => {
                Some((Some(*who), words.clone(), label.map_or(words.len(), |it| it.1)))
            }
            (None, Some((words, length))) => Some((None, words.clone(), *length)),
            (None, None) => None,
        }
    }

    /// Reads a name that is known, or a label such as `V1`. Returns whether there was one.
    pub(super) fn label(&mut self) -> Result<bool> {
        let Some((known, label, length)) = self.label_at(self.at) else { return Ok(false) };
        let start = self.at;
        self.at += length;
        let who = known.unwrap_or_else(|| self.new_person(label, start));
        if known.is_none() {
            self.details(who, start).name =
                Some(self.source.text[self.span_from(start)].to_owned());
        }
        self.mention(who, start).map(|()| true)
    }

    pub(super) fn new_person(&mut self, label: Vec<String>, start: usize) -> Who {
        let who = Who::Named(self.story.people.len());
        self.details(who, start);
        self.labels.push((label, who));
        who
    }

    /// Reads a name in brackets after its player, as in `SB (Heron)`.
    pub(super) fn bracketed_name(&mut self, who: Who) -> Result<()> {
        let (name, end) = match self.mark(self.at) {
            Some(Mark::Quoted) => {
                let written = self.written(self.at);
                (written[2..written.len() - 2].to_owned(), self.at + 1)
            }
            Some(Mark::Open) => {
                let Some(close) =
                    (self.at + 2..self.at + 4).find(|&at| self.mark(at) == Some(Mark::Close))
                else {
                    return Ok(());
                };
                let name =
                    &self.source.text[self.words[self.at].span.end..self.words[close].span.start];
                if !is_plain_name(name)
                    || self.has_play && self.street > Street::Preflop
                    || self.label_at(self.at + 1).is_some()
                {
                    return Ok(());
                }
                (name.to_owned(), close + 1)
            }
            _ => return Ok(()),
        };
        self.at = end;
        self.give_name(who, name);
        Ok(())
    }

    /// Reads a name that comes before its player, as in `Heron (SB)` or "Heron is in the SB".
    pub(super) fn name_before(&mut self, who: Who, start: usize) {
        let (Some(&first), Some(&last)) = (self.clause.unknown.first(), self.clause.unknown.last())
        else {
            return;
        };
        let name = &self.source.text[self.words[first].span.start..self.words[last].span.end];
        let is_bracketed = last + 2 == start && self.mark(last + 1) == Some(Mark::Open);
        let is_placed = self.term_before(start, |it| it == Term::Determiner) == Some(Term::Place)
            && name.starts_with(char::is_uppercase)
            && first == last;
        if first == self.clause.start
            && !self.clause.has_subject
            && (is_bracketed || is_placed)
            && name.len() <= MAX_NAME
        {
            self.clause.unknown.clear();
            self.give_name(who, name.to_owned());
        }
    }

    fn give_name(&mut self, who: Who, name: String) {
        let label = texts(&words::of_line(&name, 0));
        if label.first().is_some_and(|word| word.starts_with(char::is_alphabetic))
            && words::card_word(&label[0]).is_none()
        {
            self.labels.push((label, who));
        }
        self.details(who, self.at - 1).name = Some(name);
    }
}

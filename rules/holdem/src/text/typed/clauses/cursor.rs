//! Looks at the words around the one that is being read.

use super::Reader;
use crate::text::typed::Span;
use crate::text::typed::words::{self, Mark, Term};

impl Reader<'_> {
    /// The text from the word at `start` to the last one that has been read, or else that word.
    pub(super) fn span_from(&self, start: usize) -> Span {
        let words = &self.words[start.min(self.words.len() - 1)..];
        words[0].span.start..words[self.at.saturating_sub(start + 1).min(words.len() - 1)].span.end
    }

    pub(super) fn written(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &self.source.text[word.span.clone()])
    }

    pub(super) fn text(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &word.text)
    }

    /// The text of the word that is `back` places before the one at `at`.
    pub(super) fn text_before(&self, at: usize, back: usize) -> &str {
        at.checked_sub(back).map_or("", |at| self.text(at))
    }

    pub(super) fn mark(&self, at: usize) -> Option<Mark> {
        self.words.get(at).map_or(Some(Mark::LineEnd), |word| word.mark)
    }

    pub(super) fn term_at(&self, at: usize) -> Option<(Term, usize)> {
        words::phrase(self.words.get(at..)?)
    }

    /// The first word from `at` on that is not a term which `skips` accepts, and its term if any.
    pub(super) fn past(
        &self,
        mut at: usize,
        skips: impl Fn(Term) -> bool,
    ) -> (usize, Option<Term>) {
        loop {
            match self.term_at(at) {
                Some((term, length)) if skips(term) => at += length,
                other => return (at, other.map(|it| it.0)),
            }
        }
    }

    /// The next term from `at` on that isn't a filler.
    pub(super) fn term_after(&self, at: usize) -> Option<Term> {
        self.past(at, |it| it == Term::Filler).1
    }

    /// The last term of this clause that ends before `at` and isn't one that `skips` accepts.
    pub(super) fn term_before(&self, at: usize, skips: impl Fn(Term) -> bool) -> Option<Term> {
        let recent = self.clause.start.max(at.saturating_sub(12));
        let terms = self.terms(recent).take_while(|it| it.0 < at).map(|it| it.1);
        terms.filter(|it| !it.is_some_and(&skips)).last().flatten()
    }

    /// Each phrase or other word from `at` to the end of the sentence, with its index.
    pub(super) fn terms(&self, mut at: usize) -> impl Iterator<Item = (usize, Option<Term>)> {
        std::iter::from_fn(move || {
            let (start, found) = (at, self.term_at(at));
            at += found.map_or(1, |it| it.1);
            (!self.mark(start).is_some_and(Mark::ends_sentence))
                .then_some((start, found.map(|it| it.0)))
        })
        .take(200)
    }

    /// Like [`Self::terms`], but only to the end of the clause.
    pub(super) fn clause_terms(&self, at: usize) -> impl Iterator<Item = (usize, Option<Term>)> {
        self.terms(at).take_while(|&(at, term)| {
            let is_pause = matches!(self.mark(at), Some(Mark::Comma | Mark::Dash | Mark::Close));
            !is_pause && !matches!(term, Some(Term::And | Term::Then))
        })
    }
}

//! Reads words into a [`Story`], from left to right.
//!
//! A sentence is cut into clauses at commas, brackets and words such as "and". A clause names its
//! subject or keeps the one before, and says what they hold or do. What is left over is a remark.

mod action;
mod amounts;
mod board;
mod cards;
mod cursor;
mod groups;
mod hole;
mod names;
mod others;
mod people;
mod remarks;
mod stacks;
mod stakes;
mod streets;

use std::mem;

pub(super) use self::people::is_plain_name;
pub(super) use self::stakes::glance;
use super::story::{Actor, Event, Story, Who};
use super::words::{self, Mark, Term, Verb, Word};
use super::{Source, Span};
use crate::text::other_variant;
use crate::{Error, Hand, MAX_ACTIONS, Position, Result, Street};

/// The most events in one story. This is far more than a hand's actions could need.
const MAX_EVENTS: usize = 3 * MAX_ACTIONS;

struct Reader<'a> {
    source: &'a Source<'a>,
    words: &'a [Word],
    /// The index of the next word.
    at: usize,
    /// The hand that the text adds to, if it is not a whole hand.
    base: Option<&'a Hand>,
    story: Story,
    /// The words by which the text refers to people, such as their names.
    labels: Vec<(Vec<String>, Who)>,
    last_opponent: Option<Who>,
    street: Street,
    /// The streets that have been named, but have had neither cards nor action yet.
    headings: Vec<(Street, Span)>,
    /// Whether the next cards are the board, and whether that is a later one.
    board_heading: Option<bool>,
    has_play: bool,
    /// Whether a question has been asked, after which the text is likely to discuss the hand.
    is_discussing: bool,
    blinds_weight: stakes::Weight,
    /// Whether the next person joins the subject, as after the "and" of "SB and BB fold".
    is_listing: bool,
    /// A size that came before its verb, with the index of that verb.
    held_size: Option<(usize, words::Size)>,
    sentence: Sentence,
    clause: Clause,
}

#[derive(Default)]
struct Sentence {
    /// The index of its first word, and of its first event.
    start: usize,
    first_event: usize,
    is_before_play: bool,
    subject: Vec<Actor>,
    /// Whether the subject has done something, so that a verb with no subject is someone else's.
    has_acted: bool,
    /// The index of the event that an amount would belong to.
    open_act: Option<usize>,
    is_description: bool,
    /// Whether it is headed "Reads:" or the like.
    is_a_read: bool,
    has_remark: bool,
    brackets: usize,
    outside: Option<Interrupted>,
}

/// The state of a sentence when a bracket opened.
struct Interrupted {
    subject: Vec<Actor>,
    has_acted: bool,
    open_act: Option<usize>,
    clause: Clause,
    /// How many actions the story had.
    acts: usize,
}

#[derive(Clone, Default)]
struct Clause {
    start: usize,
    first_event: usize,
    follows_and: bool,
    has_subject: bool,
    has_verb: bool,
    /// Whether it describes or lists, and so can't hide an action in its unknown words.
    is_description: bool,
    /// The indices of the words that have no meaning.
    unknown: Vec<usize>,
    /// Set by "folds to" or "checks to", until the player that follows is known.
    passing: Option<(Verb, Span)>,
    /// Set by "get called by", so that the players who follow are the ones who act.
    is_passive: bool,
    is_facing: bool,
}

/// Reads one hand, or with `base` a line that adds to one.
pub(super) fn read(source: &Source<'_>, words: &[Word], base: Option<&Hand>) -> Result<Story> {
    let mut reader = Reader {
        source,
        words,
        at: 0,
        base,
        story: Story::default(),
        labels: Vec::new(),
        last_opponent: None,
        street: base.map_or(Street::Preflop, Hand::street),
        headings: Vec::new(),
        board_heading: None,
        has_play: base.is_some(),
        is_discussing: false,
        blinds_weight: stakes::Weight::Weak,
        is_listing: false,
        held_size: None,
        sentence: Sentence { is_before_play: base.is_none(), ..Sentence::default() },
        clause: Clause::default(),
    };
    reader.story.start =
        words.iter().find(|it| it.mark.is_none()).map_or(0..0, |it| it.span.clone());
    if let Some(table) = base.map(Hand::table) {
        let unit = crate::text::fixed_point::unit_size(table.unit.decimals);
        reader.story.blinds = Some((
            table.small_blind().saturating_mul(unit),
            table.big_blind().saturating_mul(unit),
        ));
        reader.learn_names(table);
    }
    while reader.at < words.len() {
        let start = reader.at;
        reader.step().map_err(|error| source.mark(error, &reader.span_from(start)))?;
    }
    Ok(reader.story)
}

impl Reader<'_> {
    /// Reads one mark or phrase, with whatever belongs to it.
    fn step(&mut self) -> Result<()> {
        if self.story.events.len() > MAX_EVENTS {
            return Err(Error::too_many_actions());
        }
        if let Some(mark) = self.words[self.at].mark {
            return self.punctuation(mark);
        }
        self.note_currency();
        if self.label()?
            || self.stakes()?
            || self.lettered_heading()
            || !self.awaits_cards()
                && !words::starts_number(self.text(self.at))
                && self.counted()?
            || self.cards()?
            || self.counted()?
        {
            return Ok(());
        }
        // A blind may be called only "the big" or "the small".
        let blind = [("small", Position::Sb), ("big", Position::Bb)]
            .into_iter()
            .find(|it| it.0 == self.text(self.at));
        let is_alone = self.text_before(self.at, 1) == "the"
            && (self.mark(self.at + 1).is_some() || self.text(self.at + 1) == "with")
            || matches!(
                self.text(self.at + 1),
                "calls" | "folds" | "checks" | "completes" | "defends"
            );
        match blind.filter(|_| is_alone).map(|it| (Term::Seat(it.1), 1)).or(self.term_at(self.at)) {
            Some((term, length)) => {
                self.at += length;
                self.term(term, self.at - length)
            }
            None if self.amount()? => Ok(()),
            None => self.unknown_word(),
        }
    }

    /// Reads a term, whose words start at `start` and have been passed.
    fn term(&mut self, term: Term, start: usize) -> Result<()> {
        match term {
            Term::Seat(_) | Term::NoBlind | Term::Hero | Term::Noun | Term::Pronoun => {
                self.person(term, start)
            }
            Term::BothBlinds => {
                self.details(Who::At(Position::Sb), start);
                self.details(Who::At(Position::Bb), start);
                Ok(())
            }
            Term::Group(role, count) => self.group(role, count, start),
            Term::Doers(verb) => self.doers(verb, None, start),
            Term::Verb(_) | Term::CheckThen(_) | Term::BetsPot => self.verb(term, start),
            Term::Passive(verb) => self.passive(verb, start),
            Term::Likewise => match self.open_act().map(|act| act.verb).filter(|it| !it.is_raise())
            {
                Some(verb) => self.passive(verb, start),
                None => self.hedge(words::Hedge::Aside, start),
            },
            Term::Around(verb) => self.around(verb, start),
            Term::PassTo(verb) => self.pass_to(verb, start),
            Term::CheckDown => self.play(Event::CheckDown, start),
            Term::Unclear(_) | Term::Gerund => self.vague_action(term, start),
            Term::Show | Term::Muck | Term::Win | Term::Lose | Term::CashOut => {
                self.ending(term, start)
            }
            Term::Retraction if self.has_play && !self.is_discussing => {
                Err(Error::unreadable("This seems to correct something. Remove what was wrong"))
            }
            Term::Versus => self.versus(start),
            Term::Street(street) => self.heading(street, start),
            Term::Board | Term::Rerun | Term::Texture(_) | Term::Flush(_) | Term::FlushCard => {
                self.about_cards(term)
            }
            Term::Setting(setting) => self.setting(setting, start),
            Term::Covers => self.covers(),
            Term::Post => self.post(start),
            Term::Share(..) => self.share(start),
            Term::People => self.players_heading(start),
            Term::To => self.infinitive(start),
            Term::Hedge(hedge) => self.hedge(hedge, start),
            Term::Variant(name) if self.is_clause_plain() => Err(other_variant(name)),
            Term::And if self.lists_people() => Ok(()),
            Term::And | Term::Then | Term::Or => {
                self.end_clause()?;
                self.clause.follows_and = term == Term::And;
                Ok(())
            }
            Term::Is
                if self.text(start).starts_with("ma")
                    && self.starts_amount(self.at)
                    && self.clause.has_subject =>
            {
                self.verb(Term::Verb(Verb::Bet), start)
            }
            Term::Having if self.is_about_earlier_hand(self.at) && !self.clause.has_verb => {
                self.hedge(words::Hedge::Habit, start)
            }
            Term::Is | Term::Having => {
                self.clause.is_passive &= term == Term::Is;
                self.clause.is_description |=
                    self.clause.unknown.is_empty() || !self.clause.has_subject;
                self.sentence.is_description |= term == Term::Is;
                Ok(())
            }
            Term::Reads => {
                self.sentence.is_a_read |=
                    self.mark(self.at) == Some(Mark::Colon) && !self.has_play;
                self.sentence.has_remark = true;
                Ok(())
            }
            Term::Facing => {
                self.clause.is_facing = true;
                Ok(())
            }
            Term::Variant(_) | Term::Retraction | Term::Measure | Term::Brick => {
                self.unknown_words(start)
            }
            Term::Filler
                if self.text(start) == "out"
                    && self.clause.has_subject
                    && !self.clause.has_verb
                    && self.clause.unknown.is_empty()
                    && self.mark(self.at).is_some()
                    && self.has_play =>
            {
                self.verb(Term::Verb(Verb::Fold), start)
            }
            Term::Behind
            | Term::More
            | Term::Into
            | Term::Place
            | Term::Against
            | Term::Determiner
            | Term::Filler => Ok(()),
        }
    }

    fn punctuation(&mut self, mark: Mark) -> Result<()> {
        self.at += 1;
        match mark {
            Mark::Colon => self.clause.is_description |= self.clause.has_subject && !self.has_play,
            Mark::Quoted => return self.unknown_words(self.at - 1),
            Mark::Comma if self.lists_people() => {}
            Mark::Comma | Mark::Dash | Mark::Slash => self.end_clause()?,
            Mark::Open => {
                self.sentence.brackets += 1;
                let Sentence { ref subject, has_acted, open_act, .. } = self.sentence;
                let (subject, clause) = (subject.clone(), self.clause.clone());
                let acts = self.story.acts().count();
                self.sentence.outside =
                    Some(Interrupted { subject, has_acted, open_act, clause, acts });
                self.clause.is_passive &= self
                    .open_act()
                    .is_some_and(|act| matches!(act.actors[..], [.., Actor::Some(..)]));
            }
            Mark::Close => self.close_bracket(),
            Mark::Stop | Mark::Question
                if self.sentence.brackets > 0 && self.mark(self.at) == Some(Mark::Close) => {}
            Mark::Stop | Mark::LineEnd | Mark::Question => {
                self.end_clause()?;
                self.end_sentence(mark == Mark::Question);
            }
        }
        Ok(())
    }

    /// Goes on with the clause that a bracket interrupted, unless there was an action inside.
    fn close_bracket(&mut self) {
        let acts = self.story.acts().count();
        let outside =
            self.sentence.outside.take().filter(|it| !it.subject.is_empty() && it.acts == acts);
        let outside =
            outside.filter(|it| it.clause.passing.is_none() || self.clause.passing.is_some());
        if let Some(Interrupted { subject, has_acted, open_act, clause, .. }) = outside {
            self.sentence.has_remark |= !self.clause.unknown.is_empty();
            let is_same = self
                .story
                .events
                .get(open_act.unwrap_or_default())
                .is_some_and(|it| matches!(it.1, Event::Act(_)));
            let open_act = if is_same { open_act } else { self.sentence.open_act };
            (self.sentence.subject, self.sentence.has_acted, self.sentence.open_act) =
                (subject, has_acted, open_act);
            self.clause = clause;
        }
        self.sentence.brackets = self.sentence.brackets.saturating_sub(1);
    }

    fn end_clause(&mut self) -> Result<()> {
        self.finish_passing()?;
        self.weigh_unknown_words();
        self.is_listing = false;
        let first_event = self.story.events.len();
        self.clause = Clause { start: self.at, first_event, ..Clause::default() };
        Ok(())
    }

    /// Starts a clause at a new subject, where a terse text has no comma between two actions.
    fn start_clause_here(&mut self) {
        let start = self.at.saturating_sub(1);
        self.weigh_unknown_words();
        let passing = self.clause.passing.take();
        self.clause =
            Clause { start, first_event: self.story.events.len(), passing, ..Clause::default() };
    }

    fn end_sentence(&mut self, is_question: bool) {
        self.drop_if_a_read();
        if is_question {
            self.ask();
        }
        let sentence = mem::take(&mut self.sentence);
        if sentence.has_remark {
            self.story.notes.push(self.span_from(sentence.start));
        }
        self.board_heading.take_if(|_| sentence.has_remark);
        self.clause.first_event = self.story.events.len();
        (self.sentence.start, self.sentence.first_event) = (self.at, self.story.events.len());
        self.sentence.is_before_play = !self.has_play;
    }

    /// Adds an event whose words start at `start`.
    fn push(&mut self, event: Event, start: usize) {
        self.story.events.push((self.span_from(start), event));
    }

    /// Adds an event that is part of the play, after the streets that have been named.
    fn play(&mut self, event: Event, start: usize) -> Result<()> {
        self.reach_headings();
        self.headings.clear();
        (self.has_play, self.board_heading) = (true, None);
        self.push(event, start);
        Ok(())
    }
}

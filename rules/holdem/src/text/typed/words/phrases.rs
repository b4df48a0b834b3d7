//! The phrases that a typed hand may hold. They are in lower case, without hyphens or apostrophes,
//! and the longest one that fits is taken. A word that is in no phrase is kept as a note.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Count::{All, Exactly, Several};
use super::Hedge::{Aside, Asking, Earlier, Habit, Supposing};
use super::Term::{self, *};
use super::{Role, Setting as S, Texture as Suits, Verb as V, Word};
use crate::Position::*;
use crate::Street::*;

/// The most words in a phrase.
const MAX_WORDS: usize = 6;

const IN_ORDER: &str = "Give the actions in order, each with its player";

#[rustfmt::skip]
const PHRASES: &[(Term, &str)] = &[
    // Players.
    (Seat(Sb), "sb|small blind"),
    (Seat(Bb), "bb|big blind"),
    (Seat(Utg), "utg|under the gun"),
    (Seat(Utg1), "utg+1|utg1|+1|utg +1|utg + 1|utg plus 1|utg plus one|utg one|ep2|under the gun +1|under the gun plus 1|under the gun plus one|under the gun one"),
    (Seat(Utg2), "utg+2|utg2|+2|utg +2|utg + 2|utg plus 2|utg plus two|utg two|ep3|under the gun +2|under the gun plus 2|under the gun plus two|under the gun two"),
    (Seat(Mp), "mp|middle position|mid position|middle pos"),
    (Seat(Mp1), "mp+1|mp1|mp +1|mp + 1|mp plus 1|mp plus one|middle position plus 1|middle position plus one"),
    (Seat(Lj), "lj|mp2|lojack|lowjack|lo jack|low jack"),
    (Seat(Hj), "hj|mp3|hijack|highjack|hi jack|high jack"),
    (Seat(Co), "co|cutoff|cut off|c / o"),
    (Seat(Btn), "btn|bu|button|dealer|otb|dealer button"),
    (BothBlinds, "bvb|blind v blind|blind vs blind|blind versus blind|blind on blind|blind battle"),
    (NoBlind, "ep|lp|early position|late position|early pos|up front"),
    (Hero, "hero|heros|h|i|im|ive|me|myself|we|weve|us|our hero|yours truly"),
    (Noun, "villain|villian|vill|vil|v|villains|main villain|opponent|opp|oppo|player|guy|dude|man|gentleman|woman|lady|kid|reg|regular|rec|fish|whale|nit|maniac|station|calling station|pro|tag|lag|omc|donkey|tourist|drunk|friend|buddy|chip leader|chipleader|short stack|shortstack|shorty|big stack|unknown|someone|somebody|person|bloke|chap|fellow|girl|gal|host"),
    (Pronoun, "he|she|him|hes|shes"),
    (Group(Role::Known, Exactly(1)), "other|one of them|first one|second one|other one"),
    (Group(Role::Known, Exactly(2)), "both|both of them|they both|both players|both villains|both opponents|the other two|other two"),
    (Group(Role::Known, All), "they|they all|all of them|theyre"),
    (Group(Role::Opponent, Exactly(1)), "another|another player|another guy|one more|one other"),
    (Group(Role::Opponent, Exactly(2)), "couple|a couple|a couple of"),
    (Group(Role::Opponent, Several), "a few|few|several|a bunch of|bunch of|multiple"),
    (Group(Role::Anyone, All), "all|everyone|everybody|everyone else|everybody else|rest|the rest|others|the others|all others|all the others|the field|we both|we all|both of us|whole table|the rest of the table"),
    (Group(Role::Blind, All), "both blinds|both the blinds"),
    (Group(Role::Raiser, Exactly(1)), "raiser|original raiser|preflop raiser|pre flop raiser|initial raiser|opener|pfr|aggressor|3bettor|3 bettor"),
    (Group(Role::Straddler, Exactly(1)), "straddler|str"),
    (People, "players|people|guys|opponents|of them|of us"),
    (Doers(V::Limp), "limper|limpers"),
    (Doers(V::Call), "caller|callers|cold caller|cold callers|takers|customers|customer"),

    // Actions.
    (Verb(V::Fold), "f|fold|folds|folded|is out|gets out of the way|get out of the way|lay it down|lays it down|laid it down|let it go|lets it go|lets go|find the fold|finds the fold|find a fold|finds a fold|make the fold|makes the fold|end up folding|ends up folding|ended up folding|before folding|bows out|drops out|drop out|pass|passes|passed|bins it|bin it|binned it|chuck it|chucks it|throw it away|throws it away|threw it away|lay down|lays down|release it|releases it"),
    (Verb(V::GiveUp), "give up|gives up|gave up"),
    (Verb(V::Check), "x|ck|chk|xb|check|checks|checked|checks back|check back|checked back|checks it back|check it back|checked it back|checks behind|check behind|checked behind|checks option|checks his option|checks her option|check my option|checks the option|knuckles|taps the table|takes a free card|take a free card|take the free card|takes the free card|took the free card"),
    (Verb(V::Call), "c|cc|call|calls|called|flat|flats|flatted|flat call|flat calls|flat called|cold call|cold calls|cold called|coldcalls|smooth call|smooth calls|overcall|overcalls|over calls|defend|defends|defended|float|floats|floated|peel|peels|peeled|comes along|come along|came along|tags along|tag along|sticks around|stick around|make the call|makes the call|made the call|find the call|finds the call|find a call|finds a call|call off|calls off|called off|call it off|calls it off|called it off|snaps|snap it off|snaps it off|snaps off|snaps me off|look him up|looks me up|pay him off|pays me off|pay it off|pays it off|pay off|pays off|flick it in|flicks it in|flicks in the call|flick in the call|end up calling|ends up calling|ended up calling|before calling|limp call|limp calls|limp called|limp / call|limp / calls|snap|snapped|pay|pays|paid|paid me off|paid him off|paid it off|paid off|looked me up|close the action|closes the action|put it in|beat him into the pot|beats me into the pot"),
    (Verb(V::Limp), "limp|limps|limped|open limp|open limps|open limped|overlimp|overlimps|overlimped|over limp|over limps|limp behind|limps behind|limped behind|limps along|limp along|complete|completes|completed|limps in|limp in|limped in|limped along"),
    (Verb(V::CallShort), "call for less|calls for less|called for less|all in for less|calls all in for less|call all in for less"),
    (Verb(V::Bet), "b|o|cb|bet|bets|betted|lead|leads|led|leads out|lead out|led out|cbet|cbets|c bet|c bets|continuation bet|continuation bets|donk|donks|donked|donk bet|donk bets|donk lead|donk leads|barrel|barrels|barreled|barrelled|double barrel|double barrels|triple barrel|triple barrels|fire|fires|fired|stab|stabs|stabbed|probe|probes|overbet|overbets|over bet|over bets|value bet|value bets|block bet|block bets|blocks|downbet|downbets|down bet|down bets|bomb|bombs|blast|blasts|open|opens|opened|open raise|open raises|open raised|rfi|iso|isos|isolate|isolates|isolated|iso raise|iso raises|make it|makes it|made it|bump it|bumps it|bumped it|bump|bumps|pop it|pops it|popped it|kick it up|kicks it up|comes in for|come in for|brings it in for|bring it in for"),
    (Verb(V::Raise), "r|raise|raises|raised|raises another|raise another|raised another"),
    (Verb(V::Reraise), "rr|reraise|reraises|reraised|re raise|re raises|re raised|repop|repops|squeeze|squeezes|squeezed|sqz|3b|4b|5b|3bs|4bs|3bet|3bets|4bet|4bets|5bet|5bets|3 bet|3 bets|4 bet|4 bets|5 bet|5 bets|3betted|three bet|three bets|threebet|threebets|four bet|four bets|five bet|five bets|cold 4bet|cold 4bets|cold 4 bet|cold 4 bets|limp reraise|limp reraises|limp raises|comes over the top|come over the top"),
    (Verb(V::MinRaise), "min raise|min raises|min raised|minraise|minraises|minraised|min bets|minbet|minbets|min open|min opens|min click|min clicks|click it back|clicks it back|clicks back|click back|clicks it|mins|bet the minimum|bets the minimum|raise the minimum|raises the minimum|click it"),
    (Verb(V::AllIn), "ai|aipf|all in|allin|shove|shoves|shoved|jam|jams|jammed|push|pushes|pushed|rip|rips|ripped|ship it|ships|ships it|shipped it|rejam|rejams|reshove|reshoves|reshoved|re jam|re jams|re shove|re shoves|open shove|open shoves|open jam|open jams|open rips|move in|moves in|moved in|end up shoving|ended up shoving|ended up jamming|before shoving|before jamming|ship|shipped|piles|stuffs"),
    (Verb(V::SetAllIn), "put him all in|put her all in|puts him all in|puts her all in|puts me all in|put me all in|puts us all in|sets me all in|set him all in|puts hero all in|puts villain all in|put villain all in|put him in|puts me in|put her in"),
    (Likewise, "so did|so does|so do|as does|as did|as do"),
    (CheckThen(V::Call), "xc|x / c|check call|check calls|check called|check / call|check / calls|x / call|x / calls|checkcalls"),
    (CheckThen(V::Fold), "xf|x / f|check fold|check folds|check folded|check / fold|check / folds|x / fold|x / folds"),
    (CheckThen(V::Reraise), "xr|cr|x / r|c / r|check raise|check raises|check raised|checkraise|checkraises|checkraised|check / raise|check / raises|x / raise|x / raises"),
    (CheckThen(V::AllIn), "x / jam|x / jams|x / shove|x / shoves|x / ai|crai|check jam|check jams|check jammed|check shove|check shoves|check shoved|check / jam|check / shove"),
    (Passive(V::Call), "get called|gets called|got called|am called|is called|called by|get a call|gets a call|got a call|get calls|got calls|get snapped|get snapped off|get looked up"),
    (Passive(V::Reraise), "get raised|gets raised|got raised|get reraised|get 3bet|gets 3bet|got 3bet|get 3 bet|got 3 bet|get squeezed|get 4bet|get check raised|got check raised"),
    (Passive(V::AllIn), "get jammed on|got jammed on|get shoved on|got shoved on"),
    (Around(V::Fold), "folds around|folded around|fold around|folds round|folded round|gets through|take it down|takes it down|took it down|no callers|nobody calls|no one calls"),
    (Around(V::Check), "xx|xxx|checks around|check around|checked around|checks round|checked round|checks through|check through|checked through|checks thru|checked thru|checks all around"),
    (Around(V::Limp), "limps around|limped around|limps to|limped to|limps around to|limped around to"),
    (PassTo(V::Fold), "folds to|folded to|fold to|f to|folds around to|folded around to|fold around to|folds round to|folded round to|folds back to|folded back to|folds back around to|folds all the way to"),
    (PassTo(V::Check), "checks to|checked to|check to|x to|checks around to|checked around to|checks round to|checks over to|checked over to|checks it to|check it to|checks it over to"),
    (CheckDown, "check it down|checks it down|checked it down|checked down|checks down|check down"),
    (BetsPot, "pots|pots it|pot it|potted|potted it"),
    (Facing, "facing|face|faces|faced"),
    (Gerund, "folding|checking|calling|limping|betting|raising|3betting|shoving|jamming|flatting|leading|opening|bluffing|bluff|bluffs"),
    (Unclear(IN_ORDER), "bet fold|bet folds|bet calls|bet / fold|bet / folds|bet / call|bet / calls|b / f|raise / fold|raise / call|raise folds|raise calls|limp fold|limp folds|limp / fold|get it in|gets it in|got it in|get it all in|got it all in|gii|stacks go in|money goes in|stack off|stacks off|call down|calls down|called down|cant fold|couldnt fold|cant find a fold|couldnt find a fold|cant get away|had to call|had to fold"),
    (Retraction, "actually no|no actually|no wait|wait no|no sorry|sorry no|sorry i mean|i mean|i meant|my bad|oops|scratch that|strike that|correction|or rather|start over|typo"),
    (Show, "show|shows|showed|tables|tabled|turns over|turn over|turned over|flips|flips over|flips up|flip over|flipped over|rolls over|reveals|flashes|shows up with"),
    (Muck, "muck|mucks|mucked"),
    (Win, "win|wins|won|collects|collected|scoop|scoops|scooped|takes down|take down|takes the pot|take the pot|drags|drag"),
    (Lose, "lose|loses|lost"),
    (Versus, "beat|beats|lose to|loses to|lost to|run into|ran into|runs into|up against|good against|good vs|hold against|hold vs"),
    (CashOut, "cash out|cashes out|cashed out"),

    // Cards.
    (Street(Preflop), "preflop|pre flop|pre|pf|hole cards|otth"),
    (Street(Flop), "flop|flops|otf"),
    (Street(Turn), "turn|turns|ott|fourth street|fourth card"),
    (Street(River), "river|rivers|otr|riv|fifth street|last card|final card|fifth card"),
    (Board, "board|runout|run out|runs out|ran out|first board|first run|first runout|next card|comes down|came down|dealer spreads|dealer spread|dealer puts out"),
    (Rerun, "second board|third board|2nd board|3rd board|second run|third run|second runout|second river|second time"),
    (Brick, "brick|blank|rag|bricks|blanks|brick card|low card"),
    (Texture(Suits(1, None)), "rainbow|rb|rbw|offsuit|off suit|offsuited|unsuited|no flush draw|no fd"),
    (Texture(Suits(2, None)), "suited|sooted|two tone|twotone|2 tone|tt|two suited|two of a suit"),
    (Texture(Suits(3, None)), "monotone|mono"),
    (Flush(3), "backdoor flush draw|bdfd|backdoor fd"),
    (Flush(4), "flush draw|fd|nfd|combo draw"),
    (Flush(5), "flush"),
    (FlushCard, "flush comes in|flush gets there|flush completes|flush draw comes in|flush draw gets there|completes the flush|completing the flush|brings in the flush|bringing in the flush|flush card"),

    // The table.
    (Setting(S::Blinds), "blinds|stakes"),
    (Setting(S::Ante), "ante|antes"),
    (Setting(S::BigBlindAnte), "big blind ante|bb ante|bba|bbante"),
    (Setting(S::Straddle), "straddle|straddles|straddled|restraddles|re straddles|double straddles"),
    (Setting(S::Stack), "stack|starting stack|stack size"),
    (Setting(S::Stacks), "stacks|starting stacks|stack sizes"),
    (Setting(S::Effective), "effective|eff|effectively|effective stack|effective stacks|eff stack|eff stacks|stacks effective|deep"),
    (Setting(S::Players), "handed|max|way|ways|at the table"),
    (Setting(S::HeadsUp), "heads up|headsup|hu|hunl"),
    (Setting(S::Pot), "pot|pot size|psb|total pot|in the middle|in the pot|in there|out there"),
    (Setting(S::Rake), "rake"),
    (Setting(S::InBigBlinds), "amounts in bb|everything in bb|sizes in bb|all in bb|in bbs|in big blinds|big blinds"),
    (Setting(S::AfterAnte), "after ante|after the ante|after antes|after posting the ante|after paying the ante|after posting|ante paid"),
    (Setting(S::DeadAntes), "dead antes"),
    (Setting(S::NoSmallBlind), "no small blind|dead small blind"),
    (Setting(S::AnyRaise), "any raise allowed"),
    (Setting(S::LeastBet), "least bet|minimum bet|min bet"),
    (Setting(S::SmallestUnit), "smallest unit"),
    (Covers, "cover|covers|covered|covering|covers me|covers hero|covers us|cover him|cover her|covers villain|cover villain|covers the table|cover the table|covers everyone|cover everyone|has me covered|has us covered|has hero covered|have him covered|have her covered"),
    (Post, "post|posts|posted"),
    (Variant("Omaha"), "omaha|plo|plo4|plo5|plo8|pot limit omaha"),
    (Variant("Pot-Limit Hold'em"), "pot limit"),
    (Variant("Fixed-Limit Hold'em"), "limit|fixed limit|lhe|flhe"),
    (Variant("Short-Deck Hold'em"), "short deck|shortdeck"),
    (Variant("Stud"), "stud"),
    (Variant("Razz"), "razz"),
    (Variant("Badugi"), "badugi"),
    (Variant("a draw game"), "card draw|triple draw|single draw"),
    (Variant("a bomb pot"), "bomb pot|bombpot"),

    // Amounts.
    (Share(1, 2), "half|half pot"),
    (Share(1, 3), "third|one third|third pot"),
    (Share(2, 3), "two thirds"),
    (Share(1, 4), "quarter|one quarter"),
    (Share(3, 4), "three quarters"),
    (Behind, "behind|back|left|remaining|left behind"),
    (More, "more|on top"),
    (Measure, "second|seconds|secs|sec|minute|minutes|hour|hours|hrs|year|years|yo|orbit|orbits|outs|am|pm|buy in|buyin|buy ins|entries|runners|gtd|cap|vpip|equity|to call|to me|for me to call|high|kicker|overs|overcards|pair|streets"),

    // Grammar.
    (To, "to|up to"),
    (Into, "into"),
    (Place, "in|on|from|at|sitting|seated"),
    (Against, "over|against|vs|versus|after|by"),
    (Determiner, "a|an|the|his|her|my|our|their|this|that"),
    (Reads, "reads|read|notes|history|background|dynamic|dynamics"),
    (Having, "with|w|has|have|had|holds|hold|holding|dealt|pick up|picks up|picked up|look down at|looks down at|looked down at|looking down at|wake up with|wakes up with|woke up with|peek at|find|hand|cards|leaving|got|down to|sitting on|sitting with|playing off"),
    (Is, "'s|is|are|was|were|its|seems|seem|seemed|looks|appears|plays|playing|being|hit|hits|make|makes|made|miss|misses|missed|gives|giving|says|said|asks|stares|image"),
    (And, "and|&|+|plus"),
    (Then, "then|but|so|who|whos|which|when|while|now|and then|anyway|except"),
    (Or, "or"),
    (Hedge(Aside), "because|cause|cuz|bc|since|think|thinking|thought|figure|figured|figuring|feel|felt|feeling|know|knowing|believe|guess|assume|assuming|suspect|expect|expecting|hope|hoping|plan|planning|intending|want|wants|wanted|wanting|trying|try|looking to|going to|gonna|consider|considers|considered|considering|debate|debated|debating|contemplate|contemplates|tempted|hate|love|like my|put him on|put her on|putting him on|puts me on|range|rep|reps|repping|representing|would|wouldve|wouldnt|id|hed|shed|will|ill|wont|could|couldve|couldnt|can|cant|cannot|might|may|must|maybe|probably|prob|perhaps|likely|not|no|dont|doesnt|didnt|isnt|wasnt|hasnt|havent|without|instead of|rather than|almost|nearly|capable of|only beat|losing to|ahead of|getting|thinks im|thinks i|thinks that"),
    (Hedge(Habit), "a lot|a ton|lots|alot|often|always|never|usually|normally|generally|typically|rarely|seldom|sometimes|frequently|constantly|tends|tend|likes|loves|too much|too many|too wide|too often|too light|wide|light|everything|anything|any two|every|most|all night|all day|all session|all the time|been|seen|so far|%|any|of the time|hands|times|last hour|past hour"),
    (Hedge(Supposing), "if|unless|previous|in hindsight|looking back|in retrospect|in theory|solver|should have|shouldve|supposed to|once|one time|any time|whenever|has shown|shown down|showed down"),
    (Hedge(Earlier), "earlier|previously|last hand|last orbit|last time|a few hands ago|hands ago|hand ago|orbit ago|orbits ago|hand before|previous hand"),
    (Hedge(Asking), "what|whats|wwyd|how|why|should|shouldnt|thoughts|question|not sure|unsure|wondering|wonder|whether|do i|do we|do you|can i|can we|did i|would you|is this|is it|is that|was this|was that|was it|anyone|opinions|advice|your move|my move|action on me|action on hero|action is on me|action is on hero|hero to act"),
    (Filler, "it|of|for|up|out|off|go|goes|went|going|move|moves|moved|comes|come|came|brings|falls|get|gets|see|sees|take|takes|put|puts|throw|throws|toss|tosses|slides|sticks|announce|announces|also|too|as well|again|just|only|still|already|each|all around|about|around|approx|roughly|like|some|here|there|theres|first|next|last|action|position|in position|out of position|oop|ip|total|final|starting|start|starts|started|sized|size|sizing|chips|dollars|euros|pounds|$|€|£|to go|to act|straight away|right away|in front|to my left|to my right|on my left|on my right|my left|my right|my turn|his turn|in turn|red|black|two red|two black|open ender|open ended|open ended straight draw|last hand of|when checked to"),
    (Filler, "tank|tanks|tanked|tanking|thinks|think for a bit|think for a while|think a bit|think about it|thinks about it|thinks it over|think it over|pause|pauses|hesitates|sigh|sighs|shrugs|insta|quick|decide to|decides to|decided to|elect to|elects to|elected to|opt to|opts to|opted to|choose to|chooses to|chose to|proceeds to|continue|continues|continued|go for|goes for|went for|small|big|large|smallish|standard|value|pocket|pocket pair|pair of|nut|nuts|dark|blind"),
    (Filler, "calls time|call time|called time|calls for time|calls the clock|call the clock|called the clock|calls clock|calls the floor|call the floor|calls for a count|checks his cards|checks her cards|check my cards|checks his hand|checks her hand|check my hand|checks his hole cards|checks her hole cards|checks his stack|checks her stack|checks my stack|checks his phone|checks her phone|checks his watch|double checks|raises an eyebrow|raises his eyebrows|folds his arms|folds her arms"),
    (Filler, "nl|nlh|nlhe|no limit|holdem|hold em|texas|cash|game|tournament|mtt|sng|live|online|zoom|table|full ring|showdown|show down|result|results|spoiler|summary|setup|ok|okay|lol|run it twice|ran it twice|run twice|6m|9m|limped pot|3bet pot|3 bet pot|3b pot|4bet pot|4 bet pot|single raised pot|raised pot|srp|family pot|multiway pot|side pot|main pot|straddled pot|big pot|pot odds"),
];

static TERMS: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    let mut terms = HashMap::new();
    for &(term, phrases) in PHRASES {
        for phrase in phrases.split('|') {
            let earlier = terms.insert(phrase, term);
            debug_assert!(earlier.is_none(), "{phrase:?} is in two rows");
        }
    }
    terms
});

/// The longest phrase that `words` start with, and how many words it takes.
pub(in crate::text::typed) fn phrase(words: &[Word]) -> Option<(Term, usize)> {
    let mut text = String::new();
    let mut found = None;
    for (word, length) in words.iter().zip(1..=MAX_WORDS) {
        text += &word.text;
        found = TERMS.get(text.as_str()).map(|&term| (term, length)).or(found);
        text.push(' ');
    }
    let is_adverb = |word: &&Word| word.text.len() > 5 && word.text.ends_with("ly");
    found.or(words.first().filter(is_adverb).map(|_| (Filler, 1)))
}

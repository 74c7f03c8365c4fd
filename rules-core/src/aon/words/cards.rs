//! Cards, put into words.

use crate::aon::campaign::CardFact;

pub fn card_fact(fact: &CardFact) -> String {
    match fact {
        CardFact::ClubFile(issue) => format!("Took the club file for week {}.", issue.week),
        CardFact::Card(card) => match &card.character {
            Some(them) => format!("Took {}'s card for week {}.", them.name, card.issue.week),
            None => "Took a referee's verdict.".into(),
        },
    }
}

//! Looking over another club's adventure.

use std::rc::Rc;

use super::look::{AdventureSight, Question, Replies, Sight};
use super::taking::Taking;
use crate::aon::AdventureId;
use crate::aon::adventures::AdventureFile;
use crate::aon::control::Offer;
use crate::aon::skills::words::gist;
use crate::exchange::Device;
use crate::journal::Book;
use crate::phrases::{counted, listed};

pub(super) fn look_over(
    file: &Rc<AdventureFile>,
    replies: Replies,
    phone: &impl Device,
) -> (Sight, Option<Offer<Taking>>) {
    let (sight, offer) = match adoption(file, replies, phone) {
        Ok((sight, taking)) => (Ok(sight), Some(Offer::new(taking, "Add this adventure"))),
        Err(why) => (Err(format!("It cannot be added. {why}")), None),
    };
    let name = file.adventure.name.clone();
    (Sight::Adventure { name, sight }, offer)
}

fn adoption(
    file: &Rc<AdventureFile>,
    replies: Replies,
    phone: &impl Device,
) -> Result<(AdventureSight, Taking), String> {
    let open = phone
        .open_campaign()
        .map(|id| (id, phone.read(id, Book::state)));
    let (home, campaign) = (open.filter(|(_, campaign)| !campaign.is_a_players()))
        .ok_or("It is for a referee's phone. Open your club first.")?;
    let (id, uses_ours) = (AdventureId(phone.random_id()), replies.uses_ours);
    let (adoption, _) = file.adopt(&campaign, id, uses_ours)?;
    let count = counted(file.adventure.encounters.len(), "encounter", "encounters");
    let mut words = format!("An adventure of {count}, for {}.", campaign.name);
    let new: Vec<_> = adoption.new.iter().map(|it| it.name().to_owned()).collect();
    if !new.is_empty() {
        words += &format!(" Your catalogue gains {}.", listed(new, "and"));
    }
    words += match (adoption.differing.is_empty(), uses_ours) {
        (true, _) => "",
        (false, true) => " Where the names match it uses yours, so it will not play as written.",
        (false, false) => " It plays as its author wrote it, and nothing of yours changes.",
    };
    let theirs = Vec::from_iter(adoption.differing.iter().map(|it| it.1.clone()));
    let as_written = campaign.catalogue.with(&adoption.new).with(&theirs);
    let differences = adoption.differing.iter().map(|(ours, theirs)| {
        let label = match uses_ours {
            true => "Theirs, left out".into(),
            false => format!("Theirs, kept as {}", theirs.name()),
        };
        let both = vec![
            ("Yours".into(), gist(&campaign.catalogue, ours)),
            (label, gist(&as_written, theirs)),
        ];
        (ours.name().to_owned(), both)
    });
    let sight = AdventureSight {
        words,
        differences: differences.collect(),
        question: (!theirs.is_empty()).then(|| Question {
            label: "Use mine instead of keeping both".into(),
            is_ticked: uses_ours,
            toggled: Replies {
                uses_ours: !uses_ours,
                ..replies
            },
        }),
    };
    let file = file.clone();
    Ok((
        sight,
        Taking::Adventure {
            file,
            home,
            id,
            uses_ours,
        },
    ))
}

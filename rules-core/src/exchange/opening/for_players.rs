//! Looking over an invitation, post, card or club file before a player's game takes it.

use super::look::{HandoutSight, Question, Replies, Sight};
use super::taking::Taking;
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::aon::keys::{Login, Tie};
use crate::aon::membership::{Games, Handout};
use crate::aon::merging::Change;
use crate::aon::skills::words;
use crate::exchange::{Device, changes_between};
use crate::journal::JournalId;

pub(super) fn choice(
    handouts: &[Handout],
    replies: Replies,
    phone: &impl Device,
) -> (Sight, Option<Offer<Taking>>) {
    let chosen = replies.chosen.or((handouts.len() == 1).then_some(0));
    if let Some(handout) = chosen.and_then(|place| handouts.get(place..=place)) {
        return look_over(handout, replies, phone);
    }
    let choices = handouts.iter().enumerate().map(|(place, handout)| {
        Offer::new(
            Replies {
                chosen: Some(place),
                ..replies
            },
            title(handout),
        )
    });
    (Sight::Choice(choices.collect()), None)
}

/// The first is shown, and the rest go to the phone's other characters.
pub(super) fn look_over(
    handouts: &[Handout],
    replies: Replies,
    phone: &impl Device,
) -> (Sight, Option<Offer<Taking>>) {
    let handout = &handouts[0];
    let (games, mut questions, mut same) = (phone.games(), Vec::new(), None);
    if let Some((game, name, names_agree)) = games.self_made_for(handout) {
        let is_ticked = replies.is_same.unwrap_or(names_agree);
        same = is_ticked.then_some(game);
        questions.push(Question {
            label: format!("This is the {name} that I made on this phone"),
            is_ticked,
            toggled: Replies {
                is_same: Some(!is_ticked),
                ..replies
            },
        });
    }
    let homes = games.homes(handout, same, JournalId::new(phone.random_id()));
    let (after, tie, before) = phone.read(homes[0], |book| {
        let before = book.state();
        (
            book.preview(&handout.facts_for(&before)).0,
            Tie::of(book, &before),
            before,
        )
    });
    let linking = handout
        .login()
        .and_then(|login| link_question(login, &tie, replies));
    let links = linking.as_ref().is_some_and(|it| it.is_ticked);
    questions.extend(linking);
    let issue = handout.issue();
    let mut about = format!("{}, week {}.", issue.name, issue.week);
    if (after.player).is_some_and(|who| before.player.is_some() && !after.is_dead(who))
        && handout.name().is_some()
    {
        about += " Your injuries stay as you recorded them.";
    }
    let warning = doubt(handouts, &before, &games).or_else(|| warning(handout, &before));
    let label = match handout {
        Handout::Invitation(_) if warning.is_some() => "A referee sent it: use it".into(),
        _ if warning.is_some() => "Use it anyway".into(),
        Handout::Invitation(it) => format!("Join as {}", it.name),
        Handout::Post(..) | Handout::ClubFile(_) => "Use this post".into(),
        Handout::Card(_) => "Use this card".into(),
    };
    let sight = HandoutSight {
        handout: handout.with_new_verdicts_only(&before),
        title: title(handout),
        about,
        warning,
        questions,
        changes: changes_worth_showing(before.clone(), &after),
    };
    let mut deliveries = vec![(handout.clone(), homes)];
    for other in &handouts[1..] {
        let mut homes = games.homes(other, None, JournalId::new(phone.random_id()));
        homes.retain(|&id| games.get(id).is_some_and(|game| !other.is_outdated(game)));
        deliveries.push((other.clone(), homes));
    }
    let deliveries = deliveries.into();
    let offer = Offer::new(Taking::Handouts { deliveries, links }, label);
    (Sight::Handout(sight.into()), Some(offer))
}

/// A first post fills in the rules that an invitation cut down, which is no change to them.
fn changes_worth_showing(mut before: Campaign, after: &Campaign) -> Vec<Change> {
    if before.holds_keys()
        && before
            .membership
            .as_ref()
            .is_some_and(|it| it.file.is_none())
    {
        before.catalogue = after.catalogue.clone();
    }
    changes_between(&before, after)
}

/// None if the phone is on that relay. One that it has heard of and is not on was declined before.
fn link_question(login: &Login, tie: &Tie, replies: Replies) -> Option<Question> {
    let is_known = tie.login().is_some_and(|it| it.address == login.address);
    let is_ticked = replies.wants_link.unwrap_or(!is_known);
    (!is_known || !matches!(tie, Tie::On(_))).then(|| Question {
        label: format!(
            "Connect to {}, to get my card and send my requests",
            login.hosts()
        ),
        is_ticked,
        toggled: Replies {
            wants_link: Some(!is_ticked),
            ..replies
        },
    })
}

fn title(handout: &Handout) -> String {
    match (handout, handout.name()) {
        (Handout::ClubFile(_), _) => "The club's skills and rules".into(),
        (_, None) => "A referee's verdict".into(),
        (Handout::Invitation(_), Some(name)) => format!("{name}'s invitation"),
        (Handout::Post(..), Some(name)) => format!("{name}'s weekly post"),
        (Handout::Card(_), Some(name)) => format!("{name}'s card"),
    }
}

/// For what a phone that has been invited would take with no seal to vouch for it.
fn doubt(handouts: &[Handout], player: &Campaign, games: &Games) -> Option<String> {
    let is_unforeseen = player.plays().is_none() && games.has_been_invited();
    let words = match handouts {
        [Handout::Invitation(it)] if is_unforeseen || it.changes_whom_to_trust(player) => {
            "You are invited already. Whoever made this one could read your requests and change \
             your card. Accept it only if it came from a referee."
        }
        [Handout::ClubFile(it)] if games.invited_to(it.issue.club).next().is_some() => {
            "It has no card for you, so nothing shows that a referee sent it. Ask one to invite \
             your new character."
        }
        _ => return None,
    };
    Some(words.into())
}

fn warning(handout: &Handout, player: &Campaign) -> Option<String> {
    if handout.is_outdated(player) {
        return Some("This is older than the one you have.".into());
    }
    let lost = handout.skills_unheard_of(player);
    (!lost.is_empty()).then(|| {
        format!(
            "This would take away {}, which a referee has accepted. Its sender may not have heard \
             yet. Ask them to exchange with the other referees, and to send it again.",
            words::names(&player.catalogue, &lost, "and")
        )
    })
}

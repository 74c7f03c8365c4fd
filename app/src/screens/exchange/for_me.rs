//! Looking over an invitation, post, card or club file before a player's game takes it.

use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::keys::{Tie, link_to};
use rules_core::aon::membership::{Handout, Invitation};
use rules_core::aon::merging::Change;
use rules_core::aon::skills::words;
use rules_core::exchange::changes_between;
use rules_core::journal::{Book, JournalId};
use yew::prelude::*;

use super::arrival::Answer;
use super::changes::ChangeList;
use super::invitations::invitation_link;
use super::verdicts::Answers;
use crate::platform::install::{self, Way};
use crate::platform::random;
use crate::routes::{FieldRoute, Route, ShareRoute};
use crate::store::{Campaigns, use_campaigns};
use crate::widgets::{Alert, Notice, RowButton, Shared, Toggle};

#[derive(Properties, PartialEq)]
pub struct ForMeProps {
    /// With several, the player says which is theirs.
    pub handouts: Shared<[Handout]>,
}

/// What taking a handout would do.
struct Outlook {
    homes: Vec<JournalId>,
    /// The name of a character made on this phone that may be the same, and whether it is.
    self_made: Option<(String, bool)>,
    warning: Option<String>,
    is_new_here: bool,
    /// The hosts of a live link that it offers and this phone is not on, and whether that is news.
    relay: Option<(String, bool)>,
    changes: Vec<Change>,
}

#[component]
pub fn ForMe(ForMeProps { handouts }: &ForMeProps) -> Html {
    let campaigns = use_campaigns();
    let chosen = use_state(|| (handouts.len() == 1).then_some(0));
    let (is_same, wants_link) = (use_state(|| None), use_state(|| None));
    let outlook = use_memo((*chosen, *is_same), |&(chosen, is_same)| {
        Some(Outlook::on(handouts.get(chosen?)?, is_same, &campaigns))
    });
    let Some((outlook, place)) = (*outlook).as_ref().zip(*chosen) else {
        let row = |(place, handout): (usize, &Handout)| {
            let chosen = chosen.setter();
            html! { <RowButton title={title(handout)} onclick={move |_| chosen.set(Some(place))} /> }
        };
        return html! {
            <>
                <h2 class="arrived">{ "Which of these is yours?" }</h2>
                <ul class="rows">{ for handouts.iter().enumerate().map(row) }</ul>
                <Answer label="" ontake={None} />
            </>
        };
    };
    let handout = &handouts[place];
    let issue = handout.issue();
    let mut about = format!("{}, week {}.", issue.name, issue.week);
    if !outlook.is_new_here && handout.name().is_some() {
        about += " Your injuries stay as you recorded them.";
    }
    let label = match handout {
        _ if outlook.warning.is_some() => "Use it anyway".into(),
        Handout::Invitation(it) => format!("Join as {}", it.name),
        Handout::Post(..) => "Use this post".into(),
        Handout::Card(_) => "Use this card".into(),
        Handout::ClubFile(_) => "Use these rules".into(),
    };
    let details = match handout {
        Handout::Invitation(invitation) => invited(invitation, &campaigns),
        _ => html! {
            <>
                { for handout.file().map(|file| announcement(&file.announcement)) }
                <Answers answers={handout.card().map(|it| it.answers.clone()).unwrap_or_default()} />
                <ChangeList changes={outlook.changes.clone()} />
            </>
        },
    };
    let (handouts, homes) = (Rc::clone(handouts), outlook.homes.clone());
    let links = (outlook.relay.as_ref()).is_some_and(|(_, is_new)| wants_link.unwrap_or(*is_new));
    let ontake = Callback::from(move |()| Ok(take(&handouts[place], &homes, links, &campaigns)));
    html! {
        <>
            <div><h2 class="arrived">{ title(handout) }</h2><p class="hint">{ about }</p></div>
            if let Some(words) = outlook.warning.clone() {
                <Alert {words} />
            }
            if let &Some((ref name, checked)) = &outlook.self_made {
                <Toggle label={format!("This is the {name} that I made on this phone")} {checked}
                    onchange={move |same| is_same.set(Some(same))} />
            }
            if let Some((hosts, _)) = &outlook.relay {
                <Toggle label={format!("Connect to {hosts}, to get my card and send my requests")}
                    checked={links} onchange={move |wanted| wants_link.set(Some(wanted))} />
            }
            { details }
            <Answer {label} {ontake} />
        </>
    }
}

/// From the referees, if there is one.
pub fn announcement(text: &str) -> Html {
    html! {
        if !text.is_empty() {
            <p class="card announcement as-typed"><small>{ "From the referees" }</small>{ text }</p>
        }
    }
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

fn invited(invitation: &Invitation, campaigns: &Campaigns) -> Html {
    let (link, toaster) = (
        invitation_link(invitation),
        campaigns.phone.toaster().clone(),
    );
    let onclick = move |_| toaster.copy("invitation.txt", link.clone(), || {});
    html! {
        <>
            <p>{ "It lets this phone read your card in the club's weekly post. Keep it to yourself." }</p>
            if install::way() == Way::IphoneSteps {
                <Notice words="This is the browser, which shares nothing with the installed app. \
                               Copy the invitation. If you have no app yet, tap Share and then Add \
                               to Home Screen. In the app, tap Open a file or code, and paste.">
                    <button type="button" {onclick}>{ "Copy the invitation" }</button>
                </Notice>
            }
        </>
    }
}

impl Outlook {
    /// `is_same` is the player's own word on a character that they made.
    fn on(handout: &Handout, is_same: Option<bool>, campaigns: &Campaigns) -> Self {
        let games = campaigns.games();
        let self_made = (games.self_made_for(handout))
            .map(|(game, name, agrees)| (game, name, is_same.unwrap_or(agrees)));
        let same = self_made.as_ref().filter(|it| it.2).map(|it| it.0);
        let homes = games.homes(handout, same, JournalId(random::id()));
        let states = |book: &Book<Campaign>| {
            let before = book.state();
            (
                book.preview(&handout.facts_for(&before)).0,
                Tie::of(book, &before),
                before,
            )
        };
        let (after, tie, before) = campaigns.read(homes[0], states);
        let relay = handout.login().and_then(|login| {
            let is_known = tie.login().is_some_and(|it| it.address == login.address);
            (!is_known || !matches!(tie, Tie::On(_))).then(|| (login.hosts(), !is_known))
        });
        Self {
            homes,
            relay,
            self_made: self_made.map(|(_, name, is_same)| (name, is_same)),
            warning: warning(handout, &before),
            is_new_here: before.player.is_none(),
            changes: changes_between(&before, &after),
        }
    }
}

fn warning(handout: &Handout, player: &Campaign) -> Option<String> {
    if handout.is_outdated(player) {
        return Some(
            "This is older than the one you have, unless a referee has reopened its week.".into(),
        );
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

/// Gives the screen to go on to.
fn take(handout: &Handout, homes: &[JournalId], links: bool, campaigns: &Campaigns) -> Route {
    let issue = handout.issue();
    let happened = match handout {
        Handout::Invitation(_) => format!("You have joined {}.", issue.name),
        Handout::ClubFile(_) => format!("This phone has {}'s skills and rules.", issue.name),
        _ if handout.name().is_none() => "The verdict is under My referee.".into(),
        _ => format!("Your character is up to date for week {}.", issue.week),
    };
    campaigns.phone.toaster().say(happened.clone());
    let games = campaigns.games();
    for &home in homes {
        if let Some(login) = handout.login().filter(|_| links) {
            campaigns.read(home, |book| link_to(book, login));
        }
        let borrowed = games.file_to_borrow(handout, home);
        let ids = campaigns.change(home, |book| {
            (borrowed.iter().chain([handout]))
                .flat_map(|it| it.take_into(book))
                .collect()
        });
        if let Some(store) = campaigns.if_open(home) {
            store.offer_undo(happened.clone(), ids);
        }
    }
    // A referee who also plays stays in their campaign, unless they opened their own card.
    if handout.who().is_none() && campaigns.if_open(issue.club).is_some() {
        return Route::Home;
    }
    campaigns.phone.switch_to(homes[0]);
    match handout.card().and(handout.name()) {
        Some(_) => FieldRoute::Me.into(),
        None => ShareRoute::MyReferee.into(),
    }
}

//! Field: today's party as tiles, and the fight.

use rules_core::aon::field::{LeftOn, Pad};
use rules_core::exchange::findings_left;
use rules_core::phone_check::Check;
use rules_core::phrases::counted;
use yew::prelude::*;

use super::encounter::EncounterStrip;
use super::fight::{FightDock, RarerFightChoices, has_monsters_in_dock};
use super::first_steps::FirstSteps;
use super::heading::HeadingInPlay;
use super::outcomes::Outcomes;
use super::reports::UnsavedNotice;
use super::tiles::Tiles;
use super::under_pad::UnderPad;
use crate::platform::clock;
use crate::routes::{AdventureRoute, FieldRoute, SettingsRoute, ShareRoute};
use crate::store::{use_campaign, use_open_pad, use_phone};
use crate::widgets::aon::{DeathsInDoubt, LeftOnQuestion};
use crate::widgets::{Dock, Empty, Link, Notice};

#[component]
pub fn Board() -> Html {
    html! { <UnderPad><HeadingInPlay title="Field" /><LeftToSettle /><Today /></UnderPad> }
}

/// What a colleague's records have put in doubt, until someone has answered.
#[component]
fn LeftToSettle() -> Html {
    let count = findings_left(&use_campaign().book());
    html! {
        <div class="left-to-settle">
            if count > 0 {
                <Notice words={format!("{} from catching up.", counted(count, "question is left", "questions are left"))}>
                    <Link class="button" to={ShareRoute::Review}>{ "Answer" }</Link>
                </Notice>
            }
        </div>
    }
}

#[component]
fn Today() -> Html {
    let (store, phone, open) = (use_campaign(), use_phone(), use_open_pad());
    let held = use_state_eq(|| None);
    let (has_pad, is_on, setter) = (
        open.showing().is_some(),
        store.session.is_on(),
        held.setter(),
    );
    use_effect_with((has_pad, is_on), move |_| setter.set(None));
    let onopen = use_callback(open, |who, open| {
        open.open(Pad::new(who), FieldRoute::Board)
    });
    let onhold = use_callback(held.setter(), |who, held| held.set(Some(who)));
    let onclose = use_callback(held.setter(), |(), held| held.set(None));
    html! {
        if let Some(left_on) = LeftOn::of(&store, clock::day, clock::time_of_day) {
            <LeftOnQuestion {left_on} />
            <DeathsInDoubt />
        } else if store.session.is_on() {
            <EncounterStrip />
            <Tiles {onopen} {onhold} />
            <p class="muted hint-line">{ "Tap a tile for a call. Hold it for wounded, incapacitated or dying." }</p>
            <UnsavedNotice />
            <DeathsInDoubt />
            <div class="actions">
                <Link class="button" to={FieldRoute::Party}>{ "Party" }</Link>
                if !has_monsters_in_dock(&store) {
                    <Link class="button" to={FieldRoute::Monsters}>{ "Monsters" }</Link>
                }
                <Link class="button" to={FieldRoute::EndSession}>{ "End session" }</Link>
                if store.adventures.all.iter().any(|it| !it.retired) {
                    <Link class="button" to={AdventureRoute::List}>{ "Adventures" }</Link>
                }
            </div>
            <RarerFightChoices />
            <p class="hits legend" aria-hidden="true">
                <span class="body"><i class="full" /></span>
                <span class="armour"><i class="full" /></span>
                if store.catalogue.additions.has_kit() {
                    <span class="ward"><i class="full" /></span>
                }
                <span class="lost"><i /></span>
            </p>
            <FightDock />
            if let Some(who) = *held {
                <Outcomes {who} {onclose} />
            }
        } else {
            <DeathsInDoubt />
            <FirstSteps />
            <Empty words="No session is on. Pick today's party to begin." />
            <Link class="button quiet" to={FieldRoute::Monsters}>{ "Monster cards" }</Link>
            if phone.passed(Check::LockedAlarm).is_none() {
                <Link class="button quiet" to={SettingsRoute::Check}>{ "Check this phone before you play" }</Link>
            }
            <Dock><Link class="button primary" to={FieldRoute::Party}>{ "Start a session" }</Link></Dock>
        }
    }
}

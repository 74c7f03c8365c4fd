//! Me: a player's own state, large.

use rules_core::aon::combat::Timer;
use rules_core::aon::desk::Role;
use rules_core::aon::field::{FighterTap, NewDay};
use rules_core::aon::{CharacterId, combat, field};
use yew::prelude::*;

use super::clocks::Clocks;
use super::fight::FightDock;
use super::heading::HeadingInPlay;
use super::pad::PadDrawer;
use super::under_pad::UnderPad;
use crate::routes::{FieldRoute, ShareRoute};
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::body::{Body, body_parts};
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
use crate::widgets::aon::sharing::{Announcement, OpenPost};
use crate::widgets::aon::{DeathsInDoubt, KitSummary, OfferButton, Settle, Strictures, WhoProps};
use crate::widgets::{Empty, Heading, Link, Notice, RowWords, Section, Terms};

const CLOCKS_SHOWN_LARGE: &[Timer] = &[Timer::Injury];

#[component]
pub fn Me() -> Html {
    let store = use_campaign();
    let is_recording = use_state(|| false);
    let onrecord = use_callback(is_recording.setter(), |_, it| it.set(true));
    let onclose = use_callback(is_recording.setter(), |(), it| it.set(false));
    let Some(who) = (store.player).filter(|&who| store.field.fighter(who).is_some()) else {
        return html! {
            <div class="stack">
                <Heading title="Me" />
                <Empty words="This game has no character of yours yet.">
                    <Link class="button primary" to={ShareRoute::MyReferee}>{ "Get or make a character" }</Link>
                </Empty>
            </div>
        };
    };
    html! {
        <div class="stack field-screen">
            <UnderPad is_open={*is_recording}><Overview {who} {onrecord} /></UnderPad>
            if *is_recording {
                <PadDrawer {who} {onclose} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OverviewProps {
    who: CharacterId,
    onrecord: Callback<MouseEvent>,
}

#[component]
fn Overview(&OverviewProps { who, ref onrecord }: &OverviewProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    html! {
        <>
            <HeadingInPlay title={store.name_of(who).to_owned()} />
            <div class="columns">
                <div class="stack">
                    if store.character(who).is_some_and(|it| it.retired) {
                        <Notice words="This character has retired." />
                    }
                    <State {who} />
                    <button type="button" class="primary" onclick={onrecord}>
                        { "Record a call or my state" }
                    </button>
                    <DeathsInDoubt />
                    if !them.is_dead() {
                        <Actions {who} />
                    }
                    if let Some(member) = &store.membership {
                        <Announcement text={member.announcement.clone()} />
                        <div class="actions">
                            if store.holds_keys() {
                                <OpenPost />
                            }
                            <Link class="button" to={ShareRoute::MyReferee}>{ "Downtime and verdicts" }</Link>
                        </div>
                    }
                </div>
                <div class="stack">
                    <Abilities {who} />
                    <KitSummary {who} />
                    <Strictures {who} />
                    <Section title="Weapons and armour">
                        <Terms terms={field::words::arms(&store, who)} />
                    </Section>
                    <Section title="Body"><Body parts={body_parts(them, None)} /></Section>
                </div>
            </div>
            <FightDock />
        </>
    }
}

#[component]
fn State(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    // "Unless helped" is the record's doubt, and no answer to triage.
    let mut vitals = Vitals::of(them);
    vitals.dead_unless_helped = false;
    let clock = them.main_clock(store.field.now());
    html! {
        <div class="card me">
            <small>{ "Answer triage with" }</small>
            <TriageWord {vitals} />
            if let Some((_, left)) = clock.filter(|(timer, _)| timer.is_mortal()) {
                <b class="figures">{ left.to_string() }</b>
            }
            <Hits {vitals} />
            <Clocks {who} but={CLOCKS_SHOWN_LARGE} />
            for line in field::words::advice(&store, who) {
                <p class="figures">{ line }</p>
            }
            <p class="muted">{ combat::words::play_it_as(them.condition) }</p>
        </div>
    }
}

#[component]
fn Actions(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let was_refused = use_state(|| false);
    let must_settle = *was_refused && !store.unsettled_among(&[who]).is_empty();
    let on_new_day = store.on(move |store| {
        let refusal = store.try_tap(&NewDay(who, store.today())).err();
        was_refused.set(refusal.is_some() && !must_settle);
    });
    html! {
        <>
            <div class="actions">
                for offer in FighterTap::own_offers(&store, who) {
                    <OfferButton<FighterTap> {offer} />
                }
                <button type="button" onclick={on_new_day}>{ "New day" }</button>
                if store.role() == Role::Member {
                    <Link class="button" to={FieldRoute::MyReport}>{ "Show my report" }</Link>
                }
            </div>
            if must_settle {
                <p role="status">{ "A new day would heal you, so first say what happened." }</p>
                <Settle {who} />
            }
        </>
    }
}

#[component]
fn Abilities(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let them = store.field.fighter(who);
    let Some(them) = them.filter(|them| !them.profile.abilities.is_empty()) else {
        return Html::default();
    };
    html! {
        <Section title="Abilities">
            <ul class="rows">
                for slotted in &them.profile.abilities {
                    <li class="row">
                        <div class="row-words">
                            <RowWords title={store.catalogue.skill_name(&slotted.skill).to_owned()}
                                detail={field::words::availability(them, slotted)} />
                            <p>{ field::words::what_it_does(&store, slotted) }</p>
                        </div>
                    </li>
                }
            </ul>
        </Section>
    }
}

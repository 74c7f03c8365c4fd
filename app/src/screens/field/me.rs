//! Me: a player's own state, large.

use rules_core::aon::combat::Timer;
use rules_core::aon::desk::Role;
use rules_core::aon::field::{FighterTap, LeftOn, NewDay, Pad, PadTap};
use rules_core::aon::{CharacterId, combat, field};
use rules_core::exchange::NextCharacter;
use rules_core::rulebook::FIRST_FIGHT;
use yew::prelude::*;

use super::clocks::Clocks;
use super::fight::FightDock;
use super::heading::HeadingInPlay;
use super::under_pad::UnderPad;
use crate::platform::clock;
use crate::routes::{ClubRoute, FieldRoute, RulesRoute, StartRoute};
use crate::store::{use_campaign, use_open_pad, use_sharing, use_ticking_campaign};
use crate::widgets::aon::body::{Body, body_parts};
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
use crate::widgets::aon::inputs::button;
use crate::widgets::aon::sharing::{Announcement, OpenFile};
use crate::widgets::aon::skill::emblem_worn_by;
use crate::widgets::aon::{
    DeathsInDoubt, KitSummary, LeftOnQuestion, OfferButton, Settle, Strictures, WhoProps,
};
use crate::widgets::{Empty, Heading, Link, Notice, RowWords, Section, Terms};

const CLOCKS_SHOWN_LARGE: &[Timer] = &[Timer::Injury];

#[component]
pub fn Me() -> Html {
    let store = use_campaign();
    let Some(who) = (store.player).filter(|&who| store.field.fighter(who).is_some()) else {
        return html! {
            <div class="stack">
                <Heading title="Me" />
                <Empty words="This game has no character of yours yet.">
                    <Link class="button primary" to={ClubRoute::Club}>{ "Get or make a character" }</Link>
                </Empty>
            </div>
        };
    };
    html! { <UnderPad><Overview {who} /></UnderPad> }
}

#[derive(Properties, PartialEq)]
struct RecordingProps {
    who: CharacterId,
    /// Opens the pad, with a tap on it if an ability's button was used.
    onrecord: Callback<Option<PadTap>>,
}

#[component]
fn Overview(&WhoProps { who }: &WhoProps) -> Html {
    let (store, open) = (use_campaign(), use_open_pad());
    let onrecord = store.callback(move |store, first: Option<PadTap>| {
        let mut pad = Pad::new(who);
        store.change_if(|book| first.is_some_and(|tap| pad.tap(tap, book)));
        open.open(pad, FieldRoute::Me);
    });
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    let left_on = LeftOn::of(&store, clock::day, clock::time_of_day);
    let (is_in_play, has_left) = (left_on.is_none(), store.has_left_play(who));
    html! {
        <>
            <HeadingInPlay title={store.name_of(who).to_owned()} emblem={emblem_worn_by(&store, who)} />
            <div class="columns">
                <div class="stack">
                    if store.character(who).is_some_and(|it| it.retired) {
                        <Notice words="This character has retired." />
                    }
                    if store.self_made().is_some() && store.role() == Role::Member {
                        <Notice words="Your club does not have this character until a referee accepts and invites you.">
                            <Link class="button" to={ClubRoute::Club}>{ "Send them in" }</Link>
                        </Notice>
                    }
                    if store.lacks_own_rules() {
                        <Notice words="Your hits and abilities may be wrong until you have opened your club's next post." />
                    }
                    if let Some(left_on) = left_on {
                        <LeftOnQuestion {left_on} />
                    }
                    <State {who} />
                    // It may draw nothing, so it must not stand between things that come and go.
                    <DeathsInDoubt />
                    if has_left {
                        <WayOn />
                    }
                    if is_in_play && !store.club_has_ended(who) {
                        <button type="button" class={(!has_left).then_some("primary")} onclick={onrecord.reform(|_| None)}>
                            { "Record a hit or healing" }
                        </button>
                    }
                    if is_in_play && !them.is_dead() && !has_left {
                        <Actions {who} {onrecord} />
                    }
                    if let Some(member) = &store.membership {
                        <Announcement text={member.announcement.clone()} />
                        if store.holds_keys() {
                            <OpenFile label="Open the weekly post" />
                        }
                    }
                </div>
                <div class="stack">
                    if !has_left {
                        <Abilities {who} />
                        <KitSummary {who} />
                        <Strictures {who} />
                    }
                    <Section title="Weapons and armour">
                        <Terms terms={field::words::arms(&store, who)} />
                    </Section>
                    <Section title="Body"><Body parts={body_parts(them, None)} /></Section>
                    <Link class="button quiet" to={RulesRoute::aon(FIRST_FIGHT)}>{ "What do I do when I am hit?" }</Link>
                </div>
            </div>
            <FightDock />
        </>
    }
}

#[component]
fn WayOn() -> Html {
    let sharing = use_sharing();
    match NextCharacter::offer(&sharing.campaigns) {
        Some(offer) => html! {
            <button type="button" class="primary" onclick={move |_| sharing.go_on(offer.tap)}>
                { offer.label }
            </button>
        },
        None => html! {
            <Link class="button primary" to={StartRoute::Player}>{ "Start my next character" }</Link>
        },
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
    html! {
        <div class="card me">
            <small>{ "If someone calls triage, say" }</small>
            <TriageWord {vitals} />
            if let Some(decline) = store.field.main_decline(who) {
                <b class="figures">{ decline.after.left.to_string() }</b>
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
fn Actions(&RecordingProps { who, ref onrecord }: &RecordingProps) -> Html {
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
                for offer in Pad::abilities(&store, who) {
                    { button(offer, &onrecord.reform(Some)) }
                }
                <button type="button" onclick={on_new_day}>{ "New day" }</button>
                if store.role() == Role::Member {
                    <Link class="button" to={FieldRoute::MyReport}>{ "Show a referee how I am" }</Link>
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

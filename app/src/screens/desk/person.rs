//! One character, as a referee sees them between games.

use rules_core::aon::club::{Character, RetireCharacter};
use rules_core::aon::keys::invitation_progress;
use rules_core::aon::stored::{Keyword, Worn};
use rules_core::aon::{CharacterId, club, combat};
use rules_core::phrases::listed;
use yew::prelude::*;

use super::history::HistoryRow;
use super::notices::DeathNotice;
use super::slots::Slots;
use crate::routes::{FieldRoute, PeopleRoute, PrintRoute, ShareRoute, SkillsRoute, WeekRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::skill::emblem_worn_by;
use crate::widgets::aon::{KitSummary, Mechanics, OfferButton, Strictures, WhoProps};
use crate::widgets::{Dock, Heading, Link, Notice, RowLink};

#[component]
pub fn Person(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.character(who) else {
        return Html::default();
    };
    let name = store.name_of(who).to_owned();
    let retiring = html! {
        if let Some(offer) = RetireCharacter::offer(&store, who) {
            <OfferButton<RetireCharacter> {offer} />
        }
    };
    html! {
        <div class="stack">
            <Heading title={name} emblem={emblem_worn_by(&store, who)} back={PeopleRoute::List}>
                <Link class="button quiet" to={PeopleRoute::Edit { who }}>{ "Edit" }</Link>
            </Heading>
            if them.retired {
                <Notice words="Retired, and left out of lists.">{ retiring.clone() }</Notice>
            }
            <DeathNotice {who} />
            <div class="columns">
                <div class="stack">
                    <Slots {who} />
                    <div class="card"><Mechanics lines={particulars(&store, who, them)} /></div>
                    <Strictures {who} />
                    <KitSummary {who} />
                </div>
                <div class="stack">
                    <ul class="rows">
                        <HistoryRow {who} />
                        <RowLink title="Log" detail="Everything that has happened to them"
                            to={FieldRoute::LogOf { who }} />
                        <RowLink title="Invite their player" detail={invitation_progress(&store, who)}
                            to={ShareRoute::Invitation { who }} />
                        if store.keys.latest_of(who).is_some() {
                            <RowLink title="Show their card now" detail="As a code, between posts"
                                to={ShareRoute::Card { who }} />
                        }
                        <RowLink title="Print their card" to={PrintRoute::Character { who }} />
                    </ul>
                    if !them.retired {
                        { retiring }
                    }
                </div>
            </div>
            <Dock>
                <Link class="button" to={SkillsRoute::Of { who }}>{ "Skills and trees" }</Link>
                <Link class="button primary" to={WeekRoute::Swap { who }}>{ "Swap" }</Link>
            </Dock>
        </div>
    }
}

fn particulars(store: &Aon, who: CharacterId, them: &Character) -> Vec<(&'static str, String)> {
    let profile = store.profile_of(who);
    let (granted, spelt) = (profile.in_all(), |all: &[Keyword]| {
        combat::words::spelt(&store.catalogue.additions, all, "and")
    });
    let training = them
        .skill_set
        .training(&store.catalogue)
        .into_iter()
        .map(str::to_owned);
    let now = store.field.fighter(who).map(|it| {
        format!(
            "{}, with {} body and {} armour",
            it.triage(),
            it.body,
            it.armour
        )
    });
    let mut lines = vec![
        ("Player", them.player.clone()),
        (
            "Origin",
            if them.origin.is_unsaid() {
                ""
            } else {
                club::words::origin(them.origin)
            }
            .into(),
        ),
        ("Now", now.unwrap_or_default()),
        (
            "Full hits",
            format!("{} body, {} armour", profile.body_max, profile.armour_max),
        ),
        (
            "Armour worn",
            match profile.worn {
                Worn::Partial => "partial, which turns marks but gives no hits".into(),
                worn => worn.word().into(),
            },
        ),
        ("Calls", spelt(&granted.calls)),
        ("Resists", spelt(&granted.resists)),
        ("Immune to", spelt(&granted.immune)),
        ("Training", listed(training.collect(), "and")),
        ("Notes", them.notes.clone()),
    ];
    lines.retain(|(_, words)| !words.is_empty());
    lines
}

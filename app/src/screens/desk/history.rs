//! What a character has paid, earned and been through.

use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::skills::{BEFORE_PLAY, Catalogue, SkillSet, words};
use rules_core::phrases::counted;

use yew::prelude::*;

use crate::routes::{FieldRoute, SkillsRoute};
use crate::store::use_campaign;
use crate::widgets::aon::{Story, WhoProps};
use crate::widgets::{Heading, Link, RowLink, RowWords, Section};

/// The way to [`History`], which tells the gist of it.
#[component]
pub fn HistoryRow(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let mut detail = match store
        .character(who)
        .map_or(0, |it| it.skill_set.ledger.len())
    {
        0 => "No costs paid".into(),
        count => counted(count, "cost paid", "costs paid"),
    };
    if let Some(owner) = store.soul_owner(who) {
        detail += &format!(", soul sold to {owner}");
    }
    html! { <RowLink title="Life story and costs" {detail} to={SkillsRoute::History { who }} /> }
}

#[component]
pub fn History(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let life = use_memo(store.revision(), |_| {
        store.remembered(Chronicle::of).life_of(who)
    });
    let Some(skill_set) = store.character(who).map(|them| &them.skill_set) else {
        return Html::default();
    };
    html! {
        <div class="stack">
            <Heading title={format!("{}'s history", store.name_of(who))}
                back={SkillsRoute::Of { who }} />
            <div class="columns">
                <Section title="Life story">
                    <Story moments={life.to_vec()} />
                    <Link class="button" to={FieldRoute::LogOf { who }}>{ "Open the whole log" }</Link>
                </Section>
                <Section title="Costs paid">
                    <Lines lines={ledger(&store.catalogue, skill_set)} />
                </Section>
                <Section title="Time with each skill">
                    <Lines lines={earned(&store.catalogue, skill_set)} />
                </Section>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LinesProps {
    lines: Vec<(String, String)>,
}

#[component]
fn Lines(LinesProps { lines }: &LinesProps) -> Html {
    html! {
        if lines.is_empty() {
            <p class="muted">{ "None so far." }</p>
        } else {
            <ul class="rows">
                for (title, detail) in lines.iter().cloned() {
                    <li class="row"><RowWords {title} {detail} /></li>
                }
            </ul>
        }
    }
}

fn ledger(catalogue: &Catalogue, skill_set: &SkillSet) -> Vec<(String, String)> {
    let each = skill_set.ledger.iter().map(|payment| {
        let skill = catalogue.skill_name(&payment.skill);
        let title = match payment.week {
            BEFORE_PLAY => format!("{skill}, before these records"),
            week => format!("{skill}, week {week}"),
        };
        (title, words::payment(catalogue, payment))
    });
    each.collect()
}

fn earned(catalogue: &Catalogue, skill_set: &SkillSet) -> Vec<(String, String)> {
    let each = skill_set.ever_held.iter().map(|(id, &earned)| {
        let gone = if skill_set.standing_if_held(id).is_some() {
            ""
        } else {
            ", no longer held"
        };
        (
            catalogue.skill_name(id).to_owned(),
            words::held_for(earned) + gone,
        )
    });
    each.collect()
}

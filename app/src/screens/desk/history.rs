//! What a character has paid, earned and been through.

use rules_core::aon::campaign::Fact;
use rules_core::aon::skills::{BEFORE_PLAY, Catalogue, Sheet};
use rules_core::aon::{CharacterId, words};
use rules_core::counting::counted;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::{FieldRoute, SkillsRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::{Heading, Link, RowLink, RowWords, Section, WhoProps};

/// The way to [`History`], which tells the gist of it.
#[component]
pub fn HistoryRow(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let mut detail = match store.character(who).map_or(0, |it| it.sheet.ledger.len()) {
        0 => "No costs paid".into(),
        count => counted(count, "cost paid", "costs paid"),
    };
    if let Some(owner) = store.soul_owner(who) {
        detail += &format!(", soul sold to {owner}");
    }
    html! { <RowLink title="Costs and history" {detail} to={SkillsRoute::History { who }} /> }
}

#[component]
pub fn History(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let story = use_memo(store.revision(), |_| story(&store, who));
    let Some(sheet) = store.character(who).map(|them| &them.sheet) else {
        return Html::default();
    };
    html! {
        <div class="stack">
            <Heading title={format!("{}'s history", store.name_of(who))}
                back={SkillsRoute::Of { who }} />
            <div class="columns">
                <Section title="Costs paid">
                    <Lines lines={ledger(&store.catalogue, sheet)} />
                </Section>
                <Section title="Interactives earned">
                    <Lines lines={earned(&store.catalogue, sheet)} />
                </Section>
                <Section title="Swaps and breaches">
                    <Lines lines={story.to_vec()} />
                    <Link class="button" to={FieldRoute::LogOf { who }}>
                        { "Open the whole log" }
                    </Link>
                </Section>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LinesProps {
    /// Each with its detail.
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

fn ledger(catalogue: &Catalogue, sheet: &Sheet) -> Vec<(String, String)> {
    let each = sheet.ledger.iter().map(|payment| {
        let skill = catalogue.skill_name(&payment.skill);
        let title = match payment.week {
            BEFORE_PLAY => format!("{skill}, before these records"),
            week => format!("{skill}, week {week}"),
        };
        (title, words::payment(catalogue, payment))
    });
    each.collect()
}

fn earned(catalogue: &Catalogue, sheet: &Sheet) -> Vec<(String, String)> {
    let each = sheet.ever_held.iter().map(|(id, &earned)| {
        let gone = if sheet.standing_if_held(id).is_some() {
            ""
        } else {
            ", no longer held"
        };
        (
            catalogue.skill_name(id).to_owned(),
            words::counted(earned, "interactive") + gone,
        )
    });
    each.collect()
}

/// Newest first.
fn story(store: &Aon, who: CharacterId) -> Vec<(String, String)> {
    let mut story = Vec::new();
    let replay = store.book().replay_since(Timestamp(i64::MIN), Vec::new());
    replay.log(store.now(), &mut |line| {
        if let Some(Fact::Skills(fact)) = line.entry.and_then(|entry| entry.fact())
            && fact.is_in_history_of(who)
            && !line.struck
        {
            story.push((clock::day(line.at), words::skill_fact(store, fact)));
        }
    });
    story.reverse();
    story
}

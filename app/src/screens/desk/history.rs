//! What a character has paid, earned and been through.

use rules_core::aon::campaign::{Fact, SkillFact};
use rules_core::aon::skills::{BEFORE_PLAY, Catalogue, Sheet};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Timestamp;
use yew::prelude::*;

use super::CharacterProps;
use super::address::Page;
use crate::platform::clock;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::{heading, link, row_link, row_words, rows, section, tag, text};

/// The way to this page, which tells the gist of it.
pub fn row(who: CharacterId, sheet: &Sheet) -> Html {
    let paid = match sheet.ledger.len() {
        0 => "No costs paid".into(),
        count => words::counted(count as u32, "cost") + " paid",
    };
    let soul = sheet
        .soul_owner()
        .map(|owner| format!(", soul sold to {owner}"));
    row_link(
        "Costs and history",
        &(paid + &soul.unwrap_or_default()),
        &Page::History.of(who),
    )
}

#[component]
pub fn History(CharacterProps { store, who }: &CharacterProps) -> Html {
    let story = use_memo(store.revision(), |_| story(store, *who));
    let Some(character) = store.character(*who) else {
        return Html::default();
    };
    let (catalogue, sheet) = (&store.catalogue, &character.sheet);
    let log = link("Open the whole log", "button", &Route::LogOf { who: *who });
    let parts = vec![
        section(
            "Costs paid",
            vec![listed(ledger(catalogue, sheet), "None so far.")],
        ),
        section(
            "Interactives earned",
            vec![listed(earned(catalogue, sheet), "None so far.")],
        ),
        section(
            "Swaps and breaches",
            vec![listed((*story).clone(), "None so far."), log],
        ),
    ];
    let title = format!("{}'s history", character.name);
    tag(
        "div",
        "stack",
        vec![
            heading(&title, Some(Page::Tree(None).of(*who))),
            tag("div", "columns", parts),
        ],
    )
}

fn listed(lines: Vec<(String, String)>, otherwise: &str) -> Html {
    if lines.is_empty() {
        return text("p", "muted", otherwise);
    }
    let each = lines
        .iter()
        .map(|(title, detail)| tag("li", "row", vec![row_words(title, detail)]));
    rows(each.collect())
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
        use SkillFact::*;
        if let Some(Fact::Skills(fact)) = line.entry.and_then(|entry| entry.fact())
            && matches!(
                fact,
                Accept(_) | Refuse(_) | Breach { .. } | Restore { .. } | Correct { .. }
            )
            && fact.concerns(who)
            && !line.struck
        {
            story.push((clock::day(line.at), words::skill_fact(store, fact)));
        }
    });
    story.reverse();
    story
}

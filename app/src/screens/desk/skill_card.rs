//! One skill in full: what it does, what it asks, and where this character stands with it.

use rules_core::aon::campaign::Standing;
use rules_core::aon::skills::Skill;
use rules_core::aon::{Authority, words};
use yew::prelude::*;

use super::address::Page;
use super::draft::Draft;
use super::listing::{facts, refusal_list, standing_badge};
use super::when;
use crate::route::Route;
use crate::widgets::{button, dock, link, reason, sheet, tag, text};

/// A sheet over the page at `under`.
pub fn skill_card(draft: &Draft, skill: &Skill, under: Route) -> Html {
    let (catalogue, standing) = (&draft.store.catalogue, draft.standing(&skill.id));
    let onclose = Callback::from(move |()| under.replace());
    let earned = words::counted(draft.sheet.interactives(&skill.id), "interactive");
    let earned = text("small", "", &format!(" {earned} earned"));
    let why = match &standing {
        Standing::Locked(refusals) => refusal_list(catalogue, refusals),
        Standing::Suspended => suspension(draft, skill),
        _ => Html::default(),
    };
    let body = vec![
        tag(
            "p",
            "",
            vec![
                standing_badge(&standing),
                when(draft.sheet.has_held(&skill.id), earned),
            ],
        ),
        when(
            !skill.flavour.is_empty(),
            text("p", "flavour", &skill.flavour),
        ),
        why,
        facts(words::skill_mechanics(catalogue, skill)),
        actions(draft, skill, &standing, onclose.clone()),
    ];
    sheet(&skill.name, onclose, tag("div", "stack", body))
}

fn suspension(draft: &Draft, skill: &Skill) -> Html {
    let breaches = (draft.sheet.breaches.iter()).filter(|it| it.suspended.contains(&skill.id));
    let each = breaches.map(|breach| {
        let words = format!(
            "“{}” was broken. This grants nothing until a referee restores it, or a skill with \
             that stricture is taken.",
            draft.store.catalogue.stricture_name(&breach.stricture)
        );
        reason(&words, Authority::ProjectRuling, "breaches")
    });
    tag("ul", "reasons", each.collect())
}

fn actions(draft: &Draft, skill: &Skill, standing: &Standing, onclose: Callback<()>) -> Html {
    let toggle = draft.on_toggle(&skill.id);
    let toggle = Callback::from(move |event| {
        toggle.emit(event);
        onclose.emit(());
    });
    let route = |class| {
        link(
            "How do I get this?",
            class,
            &Page::Route(skill.id.clone()).of(draft.who),
        )
    };
    dock(match standing {
        _ if draft.change_to(&skill.id).is_some() => {
            vec![button("Leave it out of the swap", "", toggle)]
        }
        Standing::Held | Standing::Suspended => vec![button("Try dropping it", "", toggle)],
        _ if skill.background => return Html::default(),
        Standing::Open => vec![route("button"), button("Try taking it", "primary", toggle)],
        Standing::Locked(_) => vec![button("Try taking it", "", toggle), route("button primary")],
    })
}

//! Is our catalogue fair?

use rules_core::aon::fairness::{Fairness, Surveyor, Weighed, words};
use rules_core::aon::skills::{Catalogue, Category};
use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::slices::work_in_slices;
use crate::routes::{CatalogueRoute, Route};
use crate::store::use_campaign;
use crate::widgets::aon::skill::emblem;
use crate::widgets::{Heading, Link, Section, Terms};

#[component]
pub fn FairnessScreen() -> Html {
    let store = use_campaign();
    let (progress, report) = (use_state_eq(|| (0, 1)), use_state(|| None::<Fairness>));
    // Once for each visit, since nothing is edited here.
    use_effect_with((), {
        let (store, progress, report) = (store.clone(), progress.setter(), report.setter());
        move |()| {
            let weigh = move |it: &mut Surveyor| {
                progress.set(it.progress());
                it.weigh_next()
            };
            work_in_slices(Surveyor::new(&store), weigh, move |it| {
                report.set(Some(it.finish()))
            })
        }
    });
    html! {
        <div class="stack">
            <Heading title="Is our catalogue fair?" back={CatalogueRoute::Browse} />
            if let Some(report) = &*report {
                { findings(report, &store.catalogue) }
            } else {
                <label>
                    { "Fighting with each skill…" }
                    <progress max={progress.1.to_string()} value={progress.0.to_string()} />
                </label>
            }
        </div>
    }
}

fn findings(report: &Fairness, catalogue: &Catalogue) -> Html {
    let concerns = report.concerns(catalogue);
    let tree = |it: &Weighed| {
        let tree = it.skill.tree.as_ref().and_then(|id| catalogue.tree(id));
        tree.map_or("Other skills", |it| &it.name).to_owned()
    };
    html! {
        <>
            if concerns.is_empty() {
                <p class="card matched">{ "Every skill can be reached, and none is beaten in every way." }</p>
            }
            for (title, lines) in concerns {
                <Section {title}>
                    <ul class="points">{ for lines.into_iter().map(|it| html! { <li>{ undirected(it) }</li> }) }</ul>
                </Section>
            }
            <Section title="The standard fight"><p>{ words::standard_fight() }</p><p>{ words::UNMEASURED }</p></Section>
            <div class="columns">
                for group in report.0.chunk_by(|a, b| a.skill.tree == b.skill.tree) {
                    <Section title={tree(&group[0])}>{ for group.iter().map(|it| skill(it, catalogue)) }</Section>
                }
            </div>
        </>
    }
}

fn skill(it: &Weighed, catalogue: &Catalogue) -> Html {
    let to = Route::from(CatalogueRoute::Item {
        list: Category::Skill,
        id: it.skill.id.to_string(),
    });
    let terms = it
        .terms(catalogue)
        .map(|(name, words)| (name.to_owned(), words));
    html! {
        <div class="card weighed">
            <Link class="row" {to}><strong>{ emblem(catalogue.emblem_of(&it.skill)) }{ undirected(&it.skill.name) }</strong></Link>
            <Terms terms={Vec::from(terms)} />
        </div>
    }
}

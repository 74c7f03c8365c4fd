//! Handing the club over to next year's referees.

use rules_core::exchange::seasons::{HandoverStep, handover};
use yew::prelude::*;

use crate::routes::{Route, SeasonRoute, SettingsRoute, ShareRoute};
use crate::store::Aon;
use crate::widgets::aon::RefereeName;
use crate::widgets::{Heading, RowLink, Section, step_row};

pub fn handing_over(store: &Aon) -> Html {
    let steps = store.read(handover);
    let row = |(step, is_done): &(HandoverStep, bool)| {
        let to: Route = match *step {
            HandoverStep::OwnName if !is_done => {
                return html! { <li class="asks"><RefereeName /></li> };
            }
            HandoverStep::OwnName | HandoverStep::Match => ShareRoute::Referees.into(),
            HandoverStep::LateRecords => SeasonRoute::Late.into(),
            HandoverStep::OldSeason(season, _) => SeasonRoute::Book { season }.into(),
            HandoverStep::Link => ShareRoute::Link.into(),
            HandoverStep::Backup => SettingsRoute::Data.into(),
        };
        let (title, how) = step.words();
        step_row((title.into(), how), *is_done, to, None)
    };
    html! {
        <div class="stack narrow">
            <Heading title="Handing over" back={SeasonRoute::List} />
            <Section title="1. The referee who is leaving">
                <ul class="rows">
                    <RowLink title="Catch up, then add the new referees" to={ShareRoute::Referees}
                        detail="First with each old colleague, so that your phone has everything" />
                    if !store.season.earlier.is_empty() {
                        <RowLink title="Give them each earlier season's file" detail="A backup holds only this season"
                            to={SeasonRoute::List} />
                    }
                </ul>
            </Section>
            <Section title="2. Each new referee, on their own phone">
                <ul class="rows first-steps">{ for steps.iter().map(row) }</ul>
                if steps.iter().all(|it| it.1) {
                    <p class="card matched" role="status">{ "This phone holds everything, and it has been checked." }</p>
                }
            </Section>
            <Section title="3. Shut out those who have left">
                <p>
                    { "Ask them to delete the game, under Settings, Backup and storage. Until their phones are shut out, \
                       any copy that they keep can read cards and pass for a referee's." }
                </p>
                <ul class="rows">
                    <RowLink title="Shut out their phones" to={ShareRoute::LostPhone}
                        detail="One new referee does this, and saves a fresh backup. Every player is then invited again" />
                </ul>
            </Section>
        </div>
    }
}

//! Spending experience.

use crate::widgets::Select;
use rules_core::tabletop::alcar::{Act, NEW_SKILL_XP, SkillType};
use yew::prelude::*;

use super::common::act;
use crate::platform::random;
use crate::screens::tabletop::shared::*;

#[component]
pub fn Experience(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().alcar.clone();
    let draft = use_form(
        &format!("new-skill/{who}"),
        (String::new(), SkillType::General),
    );
    let Ok(them) = table.characters.get(who) else {
        return Html::default();
    };
    let new = draft.whole();
    let learn = act(
        who,
        Act::LearnAs(random::number() as u32, new.0.clone(), new.1),
    );
    html! {
        <>
            <h2>{ format!("{} XP to spend, of {} earned", them.xp_left(), them.xp_earned) }</h2>
            <Hint
                words="Nothing rises by more than 2 between games. XP is awarded when the game \
                       ends." />
            <ul class="rows">
                for raise in them.raises() {
                    if let Ok((title, value, price)) = them.quote(raise) {
                        <Row {title} detail={format!("Now {value}")}>
                            <Send label={format!("+1 for {price} XP")}
                                event={act(who, Act::Raise(raise))} />
                        </Row>
                    }
                }
            </ul>
            <Card title="A new skill">
                <div class="fields">
                    <Name of={new.part(|it| &mut it.0)} />
                    <Select label="Type" of={word(SkillType::ALL, &new.part(|it| &mut it.1))} />
                </div>
                <Send label={format!("Learn it for {NEW_SKILL_XP} XP")} event={learn}
                    onsent={draft.on_discard()} />
            </Card>
        </>
    }
}

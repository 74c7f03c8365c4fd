//! Looking over one thing that has arrived, before it changes anything.

use rules_core::exchange::opening::{OpeningTap, Question, Replies, Sight};
use yew::prelude::*;

use super::changes::MergePreview;
use super::handout::HandoutDetails;
use crate::store::{use_campaign_if_any, use_sharing};
use crate::widgets::aon::sharing::OnsetChoice;
use crate::widgets::{Alert, Dock, Notice, RowButton, Section, Terms, Toggle};

/// Its key tells one arrival from the next.
#[component]
pub fn Arrival() -> Html {
    let (sharing, replies) = (use_sharing(), use_state(Replies::default));
    let revision = use_campaign_if_any().map(|store| store.revision());
    let revision = revision.filter(|_| sharing.opening.look_follows_the_campaign());
    let look = use_memo((*replies, revision), |&(replies, _)| {
        sharing.opening.look(replies, &sharing.campaigns)
    });
    let Some(look) = &*look else {
        return Html::default();
    };
    html! {
        <>
            { sight(&look.sight, *replies, &replies.setter().into()) }
            <Dock>
                for offer in &look.offers {
                    <button type="button" onclick={sharing.on_arrival(offer.tap.clone())}
                        class={matches!(offer.tap, OpeningTap::Take(_)).then_some("primary")}>
                        { &offer.label }
                    </button>
                }
            </Dock>
        </>
    }
}

fn sight(sight: &Sight, replies: Replies, onreply: &Callback<Replies>) -> Html {
    let reply = |replies: Replies| onreply.reform(move |_| replies);
    let toggle = |&Question {
                      ref label,
                      is_ticked,
                      toggled,
                  }: &Question| {
        html! {
            <Toggle label={label.clone()} checked={is_ticked} onchange={onreply.reform(move |_| toggled)} />
        }
    };
    match sight {
        Sight::Entries(it) => html! {
            <MergePreview name={it.name.clone()} preview={&it.preview}>
                if let Some((words, question)) = &it.doubt {
                    <Alert words={words.clone()}>{ for question.iter().map(toggle) }</Alert>
                }
                if let Some((words, question)) = &it.clock {
                    <Notice words={words.clone()}>{ toggle(question) }</Notice>
                }
                if let Some(onsets) = it.onsets.clone() {
                    <OnsetChoice {onsets} onchange={onreply.reform(move |it| replies.went_wrong(it))} />
                }
                for words in it.notices.clone() {
                    <Notice {words} />
                }
            </MergePreview>
        },
        Sight::Refused(words) => html! { <Alert words={words.clone()} /> },
        Sight::Choice(choices) => html! {
            <>
                <h2 class="arrived">{ "Which of these is yours?" }</h2>
                <ul class="rows">
                    for choice in choices {
                        <RowButton title={choice.label.clone()} onclick={reply(choice.tap)} />
                    }
                </ul>
            </>
        },
        Sight::Handout(it) => html! {
            <>
                <div><h2 class="arrived">{ &it.title }</h2><p class="hint">{ &it.about }</p></div>
                if let Some(words) = it.warning.clone() {
                    <Alert {words} />
                }
                { for it.questions.iter().map(toggle) }
                <HandoutDetails handout={it.handout.clone()} changes={it.changes.clone()} />
            </>
        },
        Sight::Adventure {
            name,
            sight: Err(why),
        } => html! {
            <><h2 class="arrived">{ name }</h2><Alert words={why.clone()} /></>
        },
        Sight::Adventure {
            name,
            sight: Ok(it),
        } => html! {
            <>
                <h2 class="arrived">{ name }</h2>
                <p>{ &it.words }</p>
                for (name, terms) in it.differences.clone() {
                    <Section title={format!("You both have {name}")}><Terms {terms} /></Section>
                }
                { it.question.as_ref().map(toggle) }
            </>
        },
        Sight::Joining { title, words } => html! {
            <><h2 class="arrived">{ title }</h2><p>{ words }</p></>
        },
        Sight::Tabletop(words) => html! {
            <>
                <h2>{ "Tabletop sheets" }</h2>
                <p>{ words }</p>
            </>
        },
    }
}

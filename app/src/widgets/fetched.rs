//! A data file, for a screen that shows one.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Alert;
use crate::platform::fetch;

/// The text of `data/NAME` or, until there is any, what to show in its place.
#[hook]
pub fn use_data(name: &str) -> Result<Rc<str>, Html> {
    let fetched = use_state(|| (String::new(), None));
    let setter = fetched.setter();
    use_effect_with(name.to_owned(), |name| {
        let name = name.clone();
        yew::platform::spawn_local(async move {
            let data = fetch::data(&name).await.map(Rc::<str>::from);
            setter.set((name, data));
        });
    });
    match &*fetched {
        (of, _) if of != name => Err(html! { <p class="muted">{ "Opening…" }</p> }),
        (_, data) => data
            .clone()
            .ok_or_else(|| html! { <Alert words={fetch::NOT_FETCHED} /> }),
    }
}

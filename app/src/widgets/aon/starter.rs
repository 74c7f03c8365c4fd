//! The starter catalogue, for a screen that has no club's own or offers parts of it.

use std::rc::Rc;

use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::Definition;
use yew::prelude::*;

use crate::widgets::use_data;

/// Until it has been read, what to show in its place. It is empty unless it `is_wanted`.
#[hook]
pub fn use_starter_catalogue(is_wanted: bool) -> Result<Rc<Catalogue>, Html> {
    let json = use_data("starter-catalogue.json");
    let catalogue = use_memo(json.clone().ok().filter(|_| is_wanted), |json| {
        let definitions = json
            .as_ref()
            .and_then(|it| serde_json::from_str::<Vec<Definition>>(it).ok());
        Catalogue::default().with(&definitions.unwrap_or_default())
    });
    json.map(|_| catalogue)
}

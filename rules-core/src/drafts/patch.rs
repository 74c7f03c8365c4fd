//! The parts in which an edited value differs from the one it began as.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A list counts as one part.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch(Vec<Change>);

/// Names a part by the path to it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    Set(Vec<String>, Value),
    Remove(Vec<String>),
}

impl Patch {
    pub fn between(start: &Value, edited: &Value) -> Self {
        let mut patch = Self::default();
        patch.compare(&[], start, edited);
        patch
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where each changed part is.
    pub(super) fn paths(&self) -> impl Iterator<Item = &[String]> {
        self.0.iter().map(Change::path)
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&[String]) -> bool) {
        self.0.retain(|change| keep(change.path()));
    }

    /// `start` with these changes.
    pub fn laid_over(&self, start: &Value) -> Value {
        let mut whole = start.clone();
        for change in &self.0 {
            // A change within something that has since gone goes with it.
            let _ = change.apply(&mut whole);
        }
        whole
    }

    fn compare(&mut self, path: &[String], start: &Value, edited: &Value) {
        let (Value::Object(start), Value::Object(edited)) = (start, edited) else {
            if start != edited {
                self.0.push(Change::Set(path.to_vec(), edited.clone()));
            }
            return;
        };
        let path_to = |name: &String| [path, std::slice::from_ref(name)].concat();
        for name in start.keys().filter(|name| !edited.contains_key(*name)) {
            self.0.push(Change::Remove(path_to(name)));
        }
        for (name, value) in edited {
            match start.get(name) {
                Some(before) => self.compare(&path_to(name), before, value),
                None => self.0.push(Change::Set(path_to(name), value.clone())),
            }
        }
    }
}

impl Change {
    fn path(&self) -> &[String] {
        let (Self::Set(path, _) | Self::Remove(path)) = self;
        path
    }

    fn apply(&self, whole: &mut Value) -> Option<()> {
        let (path, value) = match self {
            Self::Set(path, value) => (path, Some(value.clone())),
            Self::Remove(path) => (path, None),
        };
        let Some((name, parents)) = path.split_last() else {
            *whole = value?;
            return Some(());
        };
        let parent = parents
            .iter()
            .try_fold(whole, |it, name| it.get_mut(name))?;
        let parts = parent.as_object_mut()?;
        match value {
            Some(value) => parts.insert(name.clone(), value),
            None => parts.remove(name),
        };
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::json;

    use super::*;
    use crate::aon::CharacterId;

    fn stored(patch: &Patch) -> Patch {
        serde_json::from_str(&serde_json::to_string(patch).unwrap()).unwrap()
    }

    #[test]
    fn a_patch_turns_the_start_into_the_edit() {
        let values = [
            json!("Bran"),
            json!(null),
            json!({"name": "Bran", "hits": {"body": 2, "armour": 1}, "skills": ["a"]}),
            json!({"name": null, "hits": {"body": 3}, "skills": ["a", "b"], "note": ""}),
        ];
        for start in &values {
            for edited in &values {
                let patch = stored(&Patch::between(start, edited));
                assert_eq!(patch.is_empty(), start == edited);
                assert_eq!(patch.laid_over(start), *edited);
            }
        }
    }

    #[test]
    fn a_part_left_alone_follows_a_change_made_elsewhere() {
        let patch = Patch::between(
            &json!({"name": "Bran", "hits": {"body": 2, "armour": 1}}),
            &json!({"name": "Bran", "hits": {"body": 3, "armour": 1}}),
        );
        assert_eq!(
            patch.laid_over(&json!({"name": "Brân", "hits": {"body": 2, "armour": 4}})),
            json!({"name": "Brân", "hits": {"body": 3, "armour": 4}})
        );
    }

    #[test]
    fn a_draft_is_stored_as_the_released_app_stored_it() {
        let released = r#"[{"remove":["1"]},{"set":[["z"],true]}]"#;
        let start = json!(BTreeMap::from([
            (CharacterId(1), true),
            (CharacterId(35), false)
        ]));
        let edited = json!(BTreeMap::from([(CharacterId(35), true)]));
        let patch: Patch = serde_json::from_str(released).unwrap();
        assert_eq!(patch.laid_over(&start), edited);
        let written = serde_json::to_string(&Patch::between(&start, &edited));
        assert_eq!(written.unwrap(), released);
    }
}

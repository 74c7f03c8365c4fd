//! Editing a definition field by field. It works on the stored form, so it serves every kind, and
//! any field that a kind is given later.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::aon::stored::{Definition, DefinitionEdit};
use crate::json;

/// The fields that are made of fields. Any other changes whole, since halves of two referees'
/// lists or prices would make no sense together.
const GROUPS: [&str; 4] = ["grants", "ability", "cost", "physique"];
/// As in `grants.ability.uses`.
const DEPTH_MAX: usize = 3;

impl Definition {
    /// What makes `edited` of this, if they differ.
    pub fn edit_to(&self, edited: &Self) -> Option<DefinitionEdit> {
        let mut fields = Vec::new();
        compare("", &self.stored()?.1, &edited.stored()?.1, &mut fields);
        (!fields.is_empty()).then(|| DefinitionEdit {
            kind: self.kind(),
            id: self.id().into(),
            fields,
        })
    }

    /// `None` if a value does not fit its field.
    pub fn after(&self, edit: &DefinitionEdit) -> Option<Self> {
        let (tag, mut fields) = self.stored()?;
        for (path, value) in &edit.fields {
            set(&mut fields, path, value)?;
        }
        let whole = Value::Object(Map::from_iter([(tag, fields)]));
        let mut edited: Self = json::from_value(&whole).ok()?;
        edited.set_id(self.id());
        Some(edited)
    }

    /// The stored name of its kind, and its fields.
    fn stored(&self) -> Option<(String, Value)> {
        match json::to_value(self).ok()? {
            Value::Object(whole) => whole.into_iter().next(),
            _ => None,
        }
    }
}

fn compare(prefix: &str, old: &Value, new: &Value, changed: &mut Vec<(String, Value)>) {
    let both = [old, new].into_iter().filter_map(Value::as_object);
    for name in both.flat_map(Map::keys).collect::<BTreeSet<_>>() {
        let (old, new) = (&old[name], &new[name]);
        if GROUPS.contains(&name.as_str()) && new.is_object() {
            compare(&format!("{prefix}{name}."), old, new, changed);
        } else if old != new {
            changed.push((format!("{prefix}{name}"), new.clone()));
        }
    }
}

/// A group that another referee has removed comes back, to hold what was typed into it.
fn set(mut fields: &mut Value, path: &str, value: &Value) -> Option<()> {
    let mut names = path.splitn(DEPTH_MAX, '.').collect::<Vec<_>>();
    let last = names.pop()?;
    for name in names {
        fields = fields.as_object_mut()?.entry(name).or_insert(Value::Null);
        if fields.is_null() {
            *fields = Map::new().into();
        }
    }
    match value {
        Value::Null => fields.as_object_mut()?.remove(last),
        value => fields.as_object_mut()?.insert(last.into(), value.clone()),
    };
    Some(())
}

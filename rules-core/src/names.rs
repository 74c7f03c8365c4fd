//! Matching the names that people type against the names that things have.

use crate::limits::NAME_LETTERS_MAX;

/// What two spellings of one name share: case, spacing and the style of apostrophe are ignored.
pub fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for word in name.split_whitespace() {
        if !key.is_empty() {
            key.push(' ');
        }
        key.push_str(&word.to_lowercase().replace(['‘', '’'], "'"));
    }
    key
}

/// The name that `typed` is most likely a slip for, or the start of.
pub fn nearest<'a>(typed: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = name_key(typed);
    let letters = typed.chars().count();
    if letters > NAME_LETTERS_MAX {
        return None;
    }
    let allowed = letters.div_ceil(3);
    let slips = |name: &str| {
        let key = name_key(name);
        let slips = strsim::osa_distance(&typed, &key);
        let is_part = letters > 3 && key.contains(&typed);
        if is_part { slips.min(allowed) } else { slips }
    };
    let (slips, name) = names.map(|name| (slips(name), name)).min()?;
    (slips <= allowed).then_some(name)
}

/// `Hits and armour` as `hits-and-armour`.
pub fn slug(name: &str) -> String {
    let key = name_key(name).replace('\'', "");
    let words = key.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// An id made from the name, so that two phones which add the same thing agree on it.
pub fn free_id(name: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let stem = slug(name);
    let (mut id, mut number) = (stem.clone(), 1_u32);
    while id.is_empty() || is_taken(&id) {
        number += 1;
        id = format!("{stem}_{number}");
    }
    id
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_part_of_a_name_finds_it_and_another_word_finds_nothing() {
        let near = |typed| nearest(typed, &mut ["First Aid", "Field Surgery"].into_iter());
        assert_eq!(near("frist aid"), Some("First Aid"));
        assert_eq!(near("Surgery"), Some("Field Surgery"));
        assert_eq!(near("Juggling"), None);
    }

    #[test]
    fn an_id_is_never_empty_or_taken() {
        assert_eq!(free_id("Stag’s  Charge!", &|_| false), "stags-charge");
        assert_eq!(free_id("Hardy", &|id| id == "hardy"), "hardy_2");
        assert_eq!(free_id("???", &|_| false), "_2");
    }
}

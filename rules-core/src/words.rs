//! Turns of phrase that any wording needs.

pub(crate) fn end_sentence(text: &mut String) {
    if !text.is_empty() && !text.ends_with(['.', '!', '?', '"', '”']) {
        text.push('.');
    }
}

/// "1 skill", "2 skills".
pub fn counted(count: u32, thing: &str) -> String {
    crate::counting::counted(count, thing, &format!("{thing}s"))
}

/// "A", "A or B", "A, B or C".
pub fn listed(mut items: Vec<String>, joiner: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Gives one of this module's phrases its capital and its full stop.
pub fn sentence(phrase: String) -> String {
    let mut phrase = crate::names::capitalised(&phrase);
    end_sentence(&mut phrase);
    phrase
}

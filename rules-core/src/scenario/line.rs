//! What follows a step's verb: arguments, then `key=value` pairs. Each is taken as it is understood,
//! so that whatever is left over is a mistake.

use std::collections::VecDeque;

/// Why a line cannot be read.
pub(super) type Read<T> = Result<T, String>;

pub(super) struct Line<'a> {
    pub arguments: VecDeque<&'a str>,
    pub pairs: Vec<(String, &'a str)>,
}

impl<'a> Line<'a> {
    pub fn read(text: &'a str) -> Self {
        let (mut arguments, mut pairs) = (VecDeque::new(), Vec::new());
        for part in text.split_whitespace() {
            match part.split_once('=') {
                Some((key, value)) => pairs.push((key.to_ascii_lowercase(), value)),
                None => arguments.push_back(part),
            }
        }
        Self { arguments, pairs }
    }

    pub fn argument(&mut self, what: &str) -> Read<&'a str> {
        self.arguments
            .pop_front()
            .ok_or_else(|| format!("it needs {what}"))
    }

    /// The next argument, as one of a kind.
    pub fn argument_as<T>(&mut self, what: &str, read: fn(&str) -> Option<T>) -> Read<T> {
        understood(self.argument(what)?, what, read)
    }

    /// Whether an argument that may be left out is there.
    pub fn flag(&mut self, flag: &str) -> bool {
        let index = self
            .arguments
            .iter()
            .position(|argument| argument.eq_ignore_ascii_case(flag));
        index
            .and_then(|index| self.arguments.remove(index))
            .is_some()
    }

    pub fn value(&mut self, key: &str) -> Option<&'a str> {
        let index = self.pairs.iter().position(|(found, _)| found == key)?;
        Some(self.pairs.remove(index).1)
    }

    pub fn value_as<T>(
        &mut self,
        key: &str,
        what: &str,
        read: fn(&str) -> Option<T>,
    ) -> Read<Option<T>> {
        let value = self.value(key).filter(|value| !value.is_empty());
        value.map(|value| understood(value, what, read)).transpose()
    }

    pub fn number(&mut self, key: &str) -> Read<Option<u32>> {
        self.value_as(key, "a whole number", |text| text.parse().ok())
    }

    pub fn list(&mut self, key: &str) -> Vec<&'a str> {
        items(self.value(key).unwrap_or_default())
    }

    pub fn ids<T: From<&'a str>>(&mut self, key: &str) -> Vec<T> {
        self.list(key).into_iter().map(T::from).collect()
    }

    pub fn list_as<T>(
        &mut self,
        key: &str,
        what: &str,
        read: fn(&str) -> Option<T>,
    ) -> Read<Vec<T>> {
        self.list(key)
            .into_iter()
            .map(|item| understood(item, what, read))
            .collect()
    }

    pub fn finish(&self) -> Read<()> {
        match (self.arguments.front(), self.pairs.first()) {
            (Some(argument), _) => Err(format!("\"{argument}\" does not belong here")),
            (_, Some((key, _))) => {
                Err(format!("\"{key}=\" is repeated, or not a key of this step"))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn items(list: &str) -> Vec<&str> {
    list.split(',')
        .filter(|item| !matches!(*item, "" | "none"))
        .collect()
}

pub(super) fn understood<T>(text: &str, what: &str, read: fn(&str) -> Option<T>) -> Read<T> {
    read(text).ok_or_else(|| format!("\"{text}\" is not {what}"))
}

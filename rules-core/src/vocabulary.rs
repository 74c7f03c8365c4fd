//! Values that are saved as the text a person would write, so that the saved format does not
//! depend on Rust names or on the order of variants.

use serde::de::{Deserializer, Visitor};

/// Declares an enum of rule-book words, with `ALL`, `word`, `FromStr`, `Display` and serde.
/// The words are part of the saved format: add to them, but never change one.
macro_rules! vocabulary {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            pub const WORDS: &'static [&'static str] = &[$($word),+];

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            /// Reads the word in any letter case, with spaces or hyphens between its parts.
            pub fn from_word(text: &str) -> Option<Self> {
                $crate::vocabulary::position(Self::WORDS, text).map(|index| Self::ALL[index])
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::vocabulary::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::from_word(text).ok_or_else(|| $crate::vocabulary::UnknownWord {
                    text: text.into(),
                    kind: stringify!($name),
                })
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.word())
            }
        }

        $crate::vocabulary::saved_as_text!($name, $name::from_word);
    };
}

/// Implements serde for a type through its `Display` and a `fn(&str) -> Option<Self>`.
macro_rules! saved_as_text {
    ($name:ident, $read:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text = $crate::vocabulary::read_text(input)?;
                $read(&text).ok_or_else(|| {
                    serde::de::Error::custom($crate::vocabulary::UnknownWord {
                        text: text.into(),
                        kind: stringify!($name),
                    })
                })
            }
        }
    };
}

pub(crate) use {saved_as_text, vocabulary};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not a known {kind}")]
pub struct UnknownWord {
    pub(crate) text: String,
    pub(crate) kind: &'static str,
}

pub(crate) fn position(words: &[&str], text: &str) -> Option<usize> {
    let plain = |byte: u8| match byte {
        b' ' => b'-',
        other => other.to_ascii_lowercase(),
    };
    let text = text.trim();
    words.iter().position(|word| {
        word.len() == text.len() && word.bytes().map(plain).eq(text.bytes().map(plain))
    })
}

/// Borrows the text where the input allows it, since every entry holds several such values.
pub(crate) fn read_text<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<std::borrow::Cow<'de, str>, D::Error> {
    struct Text;
    impl<'de> Visitor<'de> for Text {
        type Value = std::borrow::Cow<'de, str>;

        fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            out.write_str("text")
        }

        fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
            Ok(text.into())
        }

        fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
            Ok(text.to_owned().into())
        }
    }
    input.deserialize_str(Text)
}

#[cfg(test)]
mod tests {
    vocabulary! { enum Hand { Left = "left-hand", Right = "right-hand" } }

    #[test]
    fn a_word_is_read_as_people_type_it_and_saved_one_way() {
        assert_eq!(Hand::from_word(" Left Hand "), Some(Hand::Left));
        assert_eq!(Hand::from_word("left"), None);
        assert_eq!(Hand::Left.to_string().parse(), Ok(Hand::Left));
        assert!("left".parse::<Hand>().is_err());
        assert_eq!(
            serde_json::to_string(&Hand::Right).unwrap(),
            "\"right-hand\""
        );
        let error = serde_json::from_str::<Hand>("\"third\"").unwrap_err();
        assert!(error.to_string().contains("\"third\" is not a known Hand"));
    }
}

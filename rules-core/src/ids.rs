//! Stable ids, so that renaming anything is safe. They are saved as text, because JavaScript
//! cannot hold every 64-bit number.

/// Declares a `Copy` id that is a number inside and base 36 when saved, so `"bran"` is an id.
macro_rules! number_id {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl $name {
            pub fn parse(text: &str) -> Option<Self> {
                u64::from_str_radix(text, 36).ok().map(Self)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                u64::from_str_radix(text, 36).map(Self)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::ids::write_base36(self.0, out)
            }
        }

        $crate::vocabulary::saved_as_text!($name, $name::parse);
    };
}

/// Declares an id that is any text, for things whose ids people read in data files.
macro_rules! text_id {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(std::sync::Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::convert::Infallible;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(text.into())
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&self.0)
            }
        }

        $crate::vocabulary::saved_as_text!($name, |text: &str| Some($name::from(text)));
    };
}

pub(crate) use {number_id, text_id};

pub(crate) fn write_base36(number: u64, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
    if number >= 36 {
        write_base36(number / 36, out)?;
    }
    let digit = char::from_digit((number % 36) as u32, 36).unwrap_or('0');
    std::fmt::Write::write_char(out, digit)
}

//! Makes output safe: it escapes a user's text for the terminal, and survives a closed pipe.

use std::io::{self, Write};

/// A writer that ignores a closed pipe. Under `| head`, a command then still runs to its end, so its exit status covers
/// all of its work.
pub struct Unstoppable<W>(pub W);

impl<W: Write> Write for Unstoppable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| if_closed(error, bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(|error| if_closed(error, ()))
    }
}

fn if_closed<T>(error: io::Error, result: T) -> io::Result<T> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(result) } else { Err(error) }
}

/// Escapes whatever in a user's text could break a line, hide, reorder what follows, or drive the terminal.
pub fn printable(text: &str) -> String {
    // `escape_debug` knows which characters those are, but would escape these too.
    const PLAIN: [char; 3] = ['\\', '"', '\''];
    let escape = |piece: &str| {
        let (text, plain) = piece.split_at(piece.trim_end_matches(PLAIN).len());
        format!("{}{plain}", text.escape_debug())
    };
    text.split_inclusive(PLAIN).map(escape).collect()
}

/// Formats `value` as JSON. Characters outside ASCII become `\u` escapes, so that none can drive the terminal.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let escape = |unit: u16| if unit < 0x7f { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") };
    Ok(serde_json::to_string_pretty(value)?.encode_utf16().map(escape).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unprintable_characters_are_escaped() {
        for hidden in "\u{1b}\u{7f}\u{9b}\u{ad}\u{61c}\u{200b}\u{200f}\u{2028}\u{202e}\u{2066}\u{feff}\u{e0041}".chars()
        {
            assert_eq!(printable(&format!("a{hidden}'")), format!("a{}'", hidden.escape_unicode()));
        }
        let ordinary = "C:\\\\Größe \"e\u{301}\" l'été 大小 आकार";
        assert_eq!(printable(ordinary), ordinary);
    }

    /// A writer that records each write, and then fails it with the given error.
    struct Failing(io::ErrorKind, String);

    impl Write for Failing {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1 += &String::from_utf8_lossy(bytes);
            Err(self.0.into())
        }

        fn flush(&mut self) -> io::Result<()> {
            Err(self.0.into())
        }
    }

    #[test]
    fn a_check_outlives_a_closed_pipe_but_not_a_full_disk() {
        use clap::Parser;
        for (kind, finishes) in [(io::ErrorKind::BrokenPipe, true), (io::ErrorKind::StorageFull, false)] {
            let command = crate::Arguments::parse_from(["arraycopy", "check", "--tier", "portable"]).command;
            let mut out = Unstoppable(Failing(kind, String::new()));
            assert_eq!(crate::run(command, &mut out).is_ok(), finishes);
            assert_eq!(out.0.1.contains("cases match the reference copy"), finishes);
        }
    }
}

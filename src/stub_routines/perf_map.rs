//! Stub names for `perf`.

use super::{Source, StubRoutines};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::PathBuf;

impl StubRoutines {
    /// Tells Linux's profiler `perf` the names of this registry's stubs, so that `perf report` shows them.
    ///
    /// It appends them to the process's *perf map*, the file in which `perf` looks up generated code, and returns that
    /// file's path. Stubs that were not generated have ordinary symbols already, so for them it appends nothing.
    ///
    /// # Errors
    /// If the file cannot be written. It is also an error if the file is not a regular file, belongs to another user,
    /// or has a second hard link.
    ///
    /// ```
    /// let path = arraycopy::StubRoutines::global().write_perf_map()?;
    /// # std::fs::remove_file(path)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_perf_map(&self) -> io::Result<PathBuf> {
        let generated = self.distinct_entries().filter(|_| self.source == Source::Generated);
        let lines: String =
            generated.map(|stub| format!("{:x} {:x} {}\n", stub.address.addr(), stub.size, stub.name)).collect();
        // perf looks here whatever `TMPDIR` says. Other JITs in the process share the file.
        let path = PathBuf::from(format!("/tmp/perf-{}.map", std::process::id()));
        let mut options = std::fs::File::options();
        // Opening a FIFO would wait for a reader.
        options.create(true).append(true).mode(0o600).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK);
        let mut file = options.open(&path)?;
        // SAFETY: it only reads this process's user.
        let (found, user) = (file.metadata()?, unsafe { libc::geteuid() });
        if !found.is_file() || found.uid() != user || found.nlink() != 1 {
            let cause = format!("{} is not a plain file that belongs to this user alone", path.display());
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
        }
        file.write_all(lines.as_bytes())?;
        Ok(path)
    }
}

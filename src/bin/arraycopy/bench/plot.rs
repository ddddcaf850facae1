//! Writes a report's chart to the file that a user names.

use super::chart;
use super::report::Report;
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Makes a temporary file for the plot. Also returns the name to give that file once it is complete, which is `path`,
/// or its target if `path` is a symbolic link.
pub fn draft_for(path: &Path) -> Result<(NamedTempFile, PathBuf)> {
    ensure!(
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")),
        "the name must end in .svg"
    );
    let existed = path.try_exists()?;
    ensure!(!existed || path.is_file(), "it is not a regular file");
    // Opening the file is the only sure test that it can be written. It also creates the target of a dangling link,
    // which `canonicalize` needs.
    let permissions = File::options().append(true).create(true).open(path)?.metadata()?.permissions();
    let target = path.canonicalize()?;
    if !existed {
        fs::remove_file(&target)?;
    }
    let draft = NamedTempFile::new_in(target.with_file_name(""))?;
    // Some file systems have no permissions to keep.
    _ = draft.as_file().set_permissions(permissions);
    Ok((draft, target))
}

pub fn write(report: &Report, path: &Path) -> Result<()> {
    let (mut draft, target) = draft_for(path)?;
    draft.write_all(render(report)?.as_bytes())?;
    draft.persist(target)?;
    Ok(())
}

fn render(report: &Report) -> Result<String> {
    let line =
        |index: usize| report.rows.iter().filter_map(|row| Some((row.bytes?, row.tiers[index].speedup))).collect();
    let lines = report.rows[0].tiers.iter().enumerate().map(|(index, timing)| (&*timing.tier, line(index)));
    Ok(chart::render(&report.cpu, &lines.collect::<Vec<_>>())?)
}

//! The file that `--report` names, which is replaced whenever the class's results change.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::app::App;
use crate::frontend::output::write_csv_row;
use crate::i18n::Lang;
use crate::lesson::{ClassResults, Lesson, REPORT_COLUMNS};

/// The report's path, and what it holds.
pub(super) struct ReportFile {
    path: PathBuf,
    /// The contents of the last successful write.
    saved_contents: Vec<u8>,
}

impl ReportFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, saved_contents: Vec::new() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes `results` for the lesson in `app`, unless the file has them. The file is whole at every
    /// moment, and on the disk when this returns.
    pub(super) fn save_results(&mut self, app: &App, results: &ClassResults) -> io::Result<()> {
        // Without a byte-order mark, Excel reads Chinese titles in the system's code page.
        let mut contents = if app.lang() == Lang::Zh { "\u{feff}".into() } else { Vec::new() };
        write_csv_row(&mut contents, &REPORT_COLUMNS.map(String::from))?;
        let lesson = app.controller().downcast_ref::<Lesson>();
        for summary in lesson.iter().flat_map(|lesson| lesson.summarize_questions(results)) {
            write_csv_row(&mut contents, &summary.build_report_row(app.lang()))?;
        }
        if contents != self.saved_contents {
            let mut file = AtomicWriteFile::open(&self.path)?;
            file.write_all(&contents)?;
            file.commit()?;
            self.saved_contents = contents;
        }
        Ok(())
    }
}

//! What the user sees on standard error while a job runs.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use verbarium_pipeline::Account;
use verbarium_workbench::{Gravity, Notice, Progress, Watcher, account};

use crate::output::{counted, printable, with_remedy};
use crate::remedy;

/// A run that is over sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// The exit status of a run that finished without some of its input. Clap takes 2 for bad usage.
const INCOMPLETE: u8 = 3;

/// Each notice as it comes, and a progress bar while text is read. The bar goes when this does.
pub struct Terminal {
    /// When the job began, if it may have a bar.
    start: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Terminal {
    pub fn new() -> Self {
        Self { start: io::stderr().is_terminal().then(Instant::now), bar: None }
    }

    /// For a command whose rows would run into a bar on the same terminal.
    pub fn beside_output() -> Self {
        Self { start: Self::new().start.filter(|_| !io::stdout().is_terminal()), bar: None }
    }
}

impl Watcher for Terminal {
    fn notice(&mut self, notice: Notice) {
        let label = match notice.gravity() {
            Gravity::Account => "",
            Gravity::Note => "note: ",
            Gravity::Warning => "warning: ",
            Gravity::Error => "error: ",
        };
        let line = with_remedy(&notice, remedy::for_notice(&notice));
        let print = || anstream::eprintln!("{label}{}", printable(&line));
        self.bar.as_ref().map_or_else(print, |bar| bar.suspend(print));
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        let Progress { done, total, words, verbs } = progress;
        if words > 0 && self.start.is_some_and(|start| start.elapsed() > PATIENCE) {
            let bar = self.bar.get_or_insert_with(|| bar(total));
            bar.set_message(format!("{}, {}", counted(words, "word"), counted(verbs, "verb")));
            bar.set_position(done);
        }
        ControlFlow::Continue(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Prints what was read and what was left out, and gives the exit status.
pub fn finish(account: &Account) -> ExitCode {
    account::tell(account, &mut Terminal::new());
    if account.is_complete() { ExitCode::SUCCESS } else { ExitCode::from(INCOMPLETE) }
}

fn bar(total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{bar:30.cyan/dim} {percent:>3}%  {msg}, {eta} left",
        None => "{spinner:.cyan} {msg}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr()).with_style(style)
}

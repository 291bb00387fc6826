//! Timing whole processes, and printing rows.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_duskwick");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn put(path: &Path, text: impl AsRef<[u8]>) -> PathBuf {
    std::fs::create_dir_all(path.parent().expect("a folder"))
        .and_then(|()| std::fs::write(path, text))
        .expect("a scratch file");
    path.to_owned()
}

pub struct Run {
    pub command: Command,
    input: Option<PathBuf>,
}

impl Run {
    pub fn new<S: AsRef<OsStr>>(program: impl AsRef<OsStr>, arguments: impl IntoIterator<Item = S>) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).env("COLORTERM", "truecolor").env("DUSKWICK_HOME", project("target/no-settings"));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        Self { command, input: None }
    }

    /// `duskwick WORDS STORY`.
    pub fn ours(words: &str, story: &Path) -> Self {
        Self::new(PROGRAM, words.split(' ').map(OsStr::new).chain([story.as_os_str()]))
    }

    pub fn fed(self, input: &Path) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }

    /// Nothing, if the program is not installed. Exit code 1 is a verdict, such as a dead end, and no failure.
    pub fn once(&mut self) -> Option<Duration> {
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input).expect("the input"));
        }
        let began = Instant::now();
        let status = self.command.status().ok()?;
        assert!(matches!(status.code(), Some(0 | 1)), "{:?} failed", self.command);
        Some(began.elapsed())
    }

    pub fn output(&mut self) -> Option<String> {
        self.command
            .stdout(Stdio::piped())
            .output()
            .ok()
            .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Its peak memory in MiB, by GNU time.
    pub fn memory(&self) -> Option<f64> {
        let output = Command::new("/usr/bin/time")
            .args(["-f", "%M"])
            .arg(self.command.get_program())
            .args(self.command.get_args())
            .output()
            .ok()?;
        Some(String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok()? / 1024.0)
    }
}

/// The median time of each. They take turns, so that a busy moment slows all alike.
pub fn race<const N: usize>(mut runs: [Run; N]) -> [Option<Duration>; N] {
    let (began, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    for round in 0..300 {
        if round >= 3 && began.elapsed() > Duration::from_millis(1500) {
            break;
        }
        runs.iter_mut().zip(&mut times).for_each(|(run, times)| times.extend(run.once()));
    }
    times.map(median)
}

pub fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort();
    times.get(times.len() / 2).copied()
}

pub fn spell(time: Option<Duration>) -> String {
    match time.map(|time| time.as_secs_f64() * 1000.0) {
        None => "not installed".into(),
        Some(ms @ ..10.0) => format!("{ms:.2} ms"),
        Some(ms) => format!("{ms:.0} ms"),
    }
}

fn ratio(over: Option<Duration>, under: Option<Duration>, words: &str) -> String {
    over.zip(under).map(|(over, under)| format!("{:.1}× {words}", over.div_duration_f64(under))).unwrap_or_default()
}

pub fn beside_peer(work: &str, ours: Option<Duration>, peer: &str, theirs: Option<Duration>) {
    println!("| {work} | {} | {peer}: {} | {} |", spell(ours), spell(theirs), ratio(theirs, ours, "as fast"));
}

pub fn beside_smaller(work: &str, large: Option<Duration>, name: &str, small: Option<Duration>) {
    println!("| {work} | {} | {name}: {} | {} |", spell(large), spell(small), ratio(large, small, "as long"));
}

pub fn alone(work: &str, figure: &str) {
    println!("| {work} | {figure} | | |");
}

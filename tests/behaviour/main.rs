//! The program as its users meet it: through the command line, a pipe and a pseudo-terminal.

mod commands;
mod dev;
mod docs;
mod files;
mod fuzz;
mod limits;
mod nights;
mod saves;
mod screen;
mod solver;
mod support;
#[cfg(unix)]
mod terminal;

use crate::session::*;
pub struct Offer {
    pub story: std::sync::Arc<crate::story::Story>,
    pub origin: crate::load::Origin,
}
pub struct Options {
    pub profile: Profile,
    pub ascii: bool,
    pub trouble: Option<String>,
}
pub fn run(_: Vec<Offer>, _: Options, _: Option<&mut dyn Companion>) -> std::io::Result<String> {
    Ok(String::new())
}
pub fn show(_: Session, _: Reply, _: bool, _: (u16, u16), _: bool) -> String {
    String::new()
}

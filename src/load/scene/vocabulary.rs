pub fn words_in(_parent: &str) -> impl Iterator<Item = &'static str> {
    super::effects::EFFECTS.into_iter()
}

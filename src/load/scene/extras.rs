//! What `extras.xml` adds to scenes and objects that other files declare.

use super::{Context, Lowering};
use crate::load::Names;

impl Lowering<'_, '_> {
    pub fn extras(&mut self) {
        let Some(root) = self.documents.extras else { return };
        // Each amendment goes ahead of what is there, so the last is made first.
        for element in root.children("scene").collect::<Vec<_>>().into_iter().rev() {
            match self.required(element, "name").and_then(|name| self.resolve(name, Names::scene)) {
                Some(scene) => self.amend_scene(scene, element),
                None => element.dismiss(),
            }
        }
        for element in root.children("object").collect::<Vec<_>>().into_iter().rev() {
            match self.required(element, "name").and_then(|name| self.object_named(name, Context::default())) {
                Some(object) => self.amend_object(object, element),
                None => element.dismiss(),
            }
        }
    }
}

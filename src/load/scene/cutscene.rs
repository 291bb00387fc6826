//! Cut-scenes, whose slides become effects that run on arrival.

use super::{Context, Lowering};
use crate::load::xml::Element;
use crate::story::{Condition, Effect, SceneKind, Slide};

impl<'a> Lowering<'a, '_> {
    pub fn cutscene(&mut self, root: Element<'a>, context: Context<'a>) -> SceneKind {
        let (mut script, mut way_on, mut last) = (Vec::new(), false, root.span());
        for element in root.grouped("slides", "slide") {
            if std::mem::take(&mut way_on) {
                self.builder.warn(element.span(), "this slide is never shown, because the one before it always leaves");
            }
            let when = self.condition(element, context);
            let onward = self.link(element).or_else(|| element.child("end").map(|end| self.end(end)));
            let slide = self.slide(element, context);
            let is_blank = slide.text.is_empty() && slide.images.is_empty() && slide.backgrounds.is_empty();
            if is_blank && onward.is_none() && element.value("image").is_none() {
                self.builder.warn(element.span(), "this slide has neither text nor an image");
            }
            (way_on, last) = (onward.is_some() && when == Condition::Always, element.span());
            let effects =
                (!is_blank).then(|| Effect::Slide(self.builder.story.slides.push(slide))).into_iter().chain(onward);
            match when {
                Condition::Always => script.extend(effects),
                when => script.push(Effect::when(when, effects.collect())),
            }
        }
        if !script.iter().any(Effect::is_final) {
            self.builder
                .error(last, "this cut-scene has no way on: its last slide needs a `goto` or an <end>, and no `if`");
            root.children("slides").for_each(Element::dismiss);
        }
        SceneKind::Cutscene { script, size: self.resolution() }
    }

    fn slide(&mut self, element: Element<'a>, context: Context<'a>) -> Slide {
        let mut slide = Slide { scene: context.scene.unwrap_or_default(), span: element.span(), ..Slide::default() };
        slide.text = self.text(element, "text").unwrap_or_default();
        slide.images = self.pictures(element, "image", context);
        // With `text="..."` there is no <text> to carry these, so the slide may.
        for holder in element.child("text").into_iter().chain([element]) {
            slide.typewriter |= self.is_true(holder, "typewriter");
            slide.backgrounds.extend(self.pictures(holder, "background", context));
            let description = self.words(holder, "description");
            let images = slide.images.iter_mut().filter(|_| holder.is("slide"));
            for (_, sprite) in images.chain(&mut slide.backgrounds) {
                sprite.description = sprite.description.take().or(description.clone());
            }
        }
        slide
    }
}

//! The last steps of loading, which are the same for every format.

use super::Loaded;
use super::builder::Builder;
use crate::story::{
    Condition, Effect, Id, ItemPattern, NodeId, Rule, RuleOrigin, SceneId, Span, Story, Value, VariableKind, VerbId,
    VerbSet, Whereabouts,
};

pub fn finish(mut builder: Builder) -> Loaded {
    if builder.story.scenes.is_empty() && !builder.has_errors() {
        builder.error_in_file(builder.files.name(), "the story has no scene to start in".into());
    }
    mark_portable(&mut builder.story);
    order_rules(&mut builder.story);
    show_used_verbs(&mut builder.story);
    report_sure_loops(&mut builder);
    builder.diagnostics.sort();
    builder.diagnostics.dedup();
    Loaded { story: builder.story, diagnostics: builder.diagnostics }
}

fn mark_portable(story: &mut Story) {
    let carried = Whereabouts::Carried as Value;
    let mut gained = story.variables.map(|variable| variable.start == carried);
    for (effects, _) in story.effect_lists() {
        Effect::each(effects, &mut |effect| {
            if let Effect::Set(var, value) = effect {
                gained[*var] |= *value == carried;
            }
        });
    }
    for object in story.objects.iter_mut() {
        object.portable = gained[object.whereabouts];
    }
    let labelled = story
        .variables
        .entries()
        .filter(|(_, variable)| matches!(variable.kind, VariableKind::Counter { label: Some(_), .. }));
    story.labelled_counters = labelled.map(|(var, _)| var).collect();
}

/// Puts each object's rules in the order they are tried: its own, those of a carried partner with
/// the nouns swapped, its rules for any item, and last the plain description.
fn order_rules(story: &mut Story) {
    for owner in story.objects.ids() {
        if !story.objects[owner].portable {
            continue;
        }
        for id in story.objects[owner].rules.clone() {
            let rule = &story.rules[id];
            if let (ItemPattern::One(partner), RuleOrigin::Written, true) =
                (rule.item, rule.origin, rule.verbs.contains(VerbId::USE))
            {
                let swapped = Rule {
                    verbs: VerbSet::of(VerbId::USE),
                    item: ItemPattern::One(owner),
                    when: story.objects[partner].is(Whereabouts::Carried).and(rule.when.clone()),
                    origin: RuleOrigin::Swapped(id),
                    ..rule.clone()
                };
                story.objects[partner].rules.push(story.rules.push(swapped));
            }
        }
    }
    let describe =
        story.rules.push(Rule::new(VerbId::LOOK, Condition::Always, vec![Effect::Describe], Span::default()).implied());
    for object in story.objects.iter_mut() {
        object.rules.sort_by_key(|&rule| story.rules[rule].item == ItemPattern::Any);
        object.rules.push(describe);
    }
}

/// A format may have fewer verbs than the engine, but a verb that a rule is written for needs a button.
fn show_used_verbs(story: &mut Story) {
    for verb in story.verbs.ids().filter(|&verb| verb != VerbId::GO) {
        let is_for =
            |rule: &Rule| rule.origin == RuleOrigin::Written && rule.verbs != VerbSet::ANY && rule.verbs.contains(verb);
        story.verbs[verb].on_bar = story.verbs[verb].on_bar || story.rules.iter().any(is_for);
    }
}

/// Reports each ring of scenes and nodes that pass on to one another whatever the state.
fn report_sure_loops(builder: &mut Builder) {
    let story = &builder.story;
    let scenes = story.scenes.len();
    let index = |effect: &Effect| match effect {
        Effect::Goto { scene, .. } => Some(scene.index()),
        Effect::Enter(node) => Some(scenes + node.index()),
        _ => None,
    };
    let from_scenes = story.scenes.ids().map(|scene| sure_exit_of_scene(story, scene));
    let from_nodes = story.nodes.iter().map(|node| sure_exit(story, &node.effects).flatten());
    let next: Vec<Option<usize>> = from_scenes.chain(from_nodes).map(|exit| exit.and_then(index)).collect();
    let describe = |at: usize| match at.checked_sub(scenes) {
        None => (story.scenes[SceneId::from_index(at)].name.clone(), story.scenes[SceneId::from_index(at)].span),
        Some(node) => (story.nodes[NodeId::from_index(node)].full_name(), story.nodes[NodeId::from_index(node)].span),
    };
    let (mut walked_from, mut loops) = (vec![None; next.len()], Vec::new());
    for start in 0..next.len() {
        let mut at = Some(start);
        while let Some(here) = at.filter(|&here| walked_from[here].is_none()) {
            (walked_from[here], at) = (Some(start), next[here]);
        }
        if let Some(first) = at.filter(|&met| walked_from[met] == Some(start)) {
            let ring = std::iter::successors(Some(first), |&here| next[here].filter(|&next| next != first));
            let names: Vec<String> = ring.take(12).chain([first]).map(|at| describe(at).0).collect();
            loops.push((describe(first).1, format!("this loop never stops for the player: {}", names.join(" > "))));
        }
    }
    loops.into_iter().for_each(|(span, message)| builder.error(span, message));
}

fn sure_exit_of_scene(story: &Story, scene: SceneId) -> Option<&Effect> {
    let scene = &story.scenes[scene];
    for rule in scene.enter.iter().map(|&rule| &story.rules[rule]) {
        let is_sure = rule.when == Condition::Always && rule.once.is_none();
        match sure_exit(story, &rule.effects) {
            Some(exit) => return exit.filter(|_| is_sure),
            None if is_sure => break,
            None => {}
        }
    }
    sure_exit(story, scene.script()).flatten()
}

/// Nothing if the effects never pass control on; else the final effect, if it is always the same one.
fn sure_exit<'a>(story: &'a Story, effects: &'a [Effect]) -> Option<Option<&'a Effect>> {
    effects.iter().find_map(|effect| match effect {
        Effect::Do(routine) => sure_exit(story, &story.routines[*routine].effects),
        Effect::If { then, otherwise, .. } => {
            sure_exit(story, then).or_else(|| sure_exit(story, otherwise)).map(|_| None)
        }
        other => other.is_final().then_some(Some(other)),
    })
}

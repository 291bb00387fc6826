//! Which actions on a thing are worth trying: one for each different list of rules.

use rustc_hash::FxHashSet;

use crate::story::{Action, Id, ItemPattern, ObjectId, RuleId, RuleOrigin, SceneId, Story, Table, VerbId, VerbSet};

/// A rule for any item that only speaks is first tried with this many, which nearly always shows it can run.
const SAMPLE_ITEMS: usize = 2;

pub struct Actions<'a> {
    story: &'a Story,
    pub portable: Vec<ObjectId>,
    inert: Table<RuleId, bool>,
    /// Whether even those rules are tried with every item.
    thorough: &'a FxHashSet<RuleId>,
}

impl<'a> Actions<'a> {
    pub fn new(story: &'a Story, thorough: &'a FxHashSet<RuleId>) -> Self {
        Self {
            story,
            portable: story.objects.ids().filter(|&object| story.objects[object].portable).collect(),
            inert: story.rules.map(|rule| rule.once.is_none() && story.is_inert(&rule.effects)),
            thorough,
        }
    }

    pub fn on(&self, scene: SceneId, target: ObjectId) -> Vec<Action> {
        let story = self.story;
        let matters = |rule: &RuleId| !self.inert[*rule] || story.rules[*rule].origin != RuleOrigin::Implied;
        // A link answers to both `go` and `use`, and `go` reads better.
        let verbs = [VerbId::GO].into_iter().chain(story.verbs.ids().filter(|&verb| verb != VerbId::GO));
        let (mut actions, mut tried) = (Vec::new(), FxHashSet::default());
        for id in story.rules_on(scene, target).filter(matters) {
            let rule = &story.rules[id];
            let items: Vec<Option<ObjectId>> = match rule.item {
                ItemPattern::None => vec![None],
                ItemPattern::One(item) => vec![Some(item)],
                ItemPattern::Any => {
                    let most = if self.inert[id] && !self.thorough.contains(&id) { SAMPLE_ITEMS } else { usize::MAX };
                    self.portable.iter().take(most).copied().map(Some).collect()
                }
            };
            for item in items {
                let mut verbs: Vec<VerbId> = verbs.clone().filter(|&verb| rule.verbs.contains(verb)).collect();
                if item.is_some() {
                    verbs.sort_by_key(|&verb| {
                        (verb != VerbId::GIVE || rule.verbs == VerbSet::ANY, verb != VerbId::USE, verb.index())
                    });
                }
                for action in verbs.into_iter().map(|verb| Action { verb, target, item }) {
                    let is_whole = action.verb != VerbId::GIVE || item.is_some();
                    if is_whole && tried.insert((item, story.rules_for(scene, action).collect::<Vec<_>>())) {
                        actions.push(action);
                    }
                }
            }
        }
        actions
    }
}

//! Small random stories that use every construct of the scene format.

use fastrand::Rng;

use super::Tree;

const ROOMS: usize = 3;
const OBJECTS: [&str; 6] = ["o0", "o1", "o2", "o3", "pocket", "roamer"];

pub struct Generator {
    rng: Rng,
    has_night: bool,
}

pub fn generate(seed: u64) -> Tree {
    Generator { rng: Rng::with_seed(seed), has_night: seed.is_multiple_of(5) }.story()
}

impl Generator {
    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.rng.usize(..options.len())]
    }

    fn maybe(&mut self, percent: u8, make: impl FnOnce(&mut Self) -> String) -> String {
        if self.rng.u8(..100) < percent { make(self) } else { String::new() }
    }

    fn several(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> String) -> String {
        (0..self.rng.usize(..=most)).map(|_| make(self)).collect()
    }

    fn condition(&mut self, depth: u8) -> String {
        match self.rng.u8(..if depth == 0 { 8 } else { 12 }) {
            0 | 1 => format!("has {}", self.pick(&OBJECTS)),
            2 => format!("o{} is s{}", self.rng.u8(..2), self.rng.u8(..3)),
            3 | 4 => format!("f{}", self.rng.u8(..2)),
            5 => format!("c {} {}", self.pick(&[">=", "=", "!=", "&lt;", ">"]), self.rng.u8(..4)),
            6 => format!("in r{}", self.rng.usize(..ROOMS)),
            7 => format!("visited r{}", self.rng.usize(..ROOMS)),
            8 | 9 => format!("not {}", self.condition(0)),
            _ => format!("({} {} {})", self.condition(depth - 1), self.pick(&["and", "or"]), self.condition(depth - 1)),
        }
    }

    fn guard(&mut self, percent: u8) -> String {
        self.maybe(percent, |this| format!(" if=\"{}\"", this.condition(2)))
    }

    fn once(&mut self) -> String {
        self.maybe(15, |_| " once=\"true\"".into())
    }

    fn changes(&mut self, depth: u8) -> String {
        self.several(2, |this| match this.rng.u8(..if depth == 0 { 10 } else { 12 }) {
            0 => "<say>Words.</say><vary cycle=\"true\"><say>A</say><say>B</say></vary>".into(),
            1 | 2 => format!("<{} flag=\"f{}\"/>", this.pick(&["set", "set", "clear"]), this.rng.u8(..2)),
            3 => format!("<set object=\"o{}\" state=\"s{}\"/>", this.rng.u8(..2), this.rng.u8(..3)),
            4 | 5 => format!("<add counter=\"c\" by=\"{}\"/>", this.rng.i8(-2..=2)),
            6 => format!("<set counter=\"c\" value=\"{}\"/>", this.rng.u8(..4)),
            7 | 8 => format!("<{} object=\"{}\"/>", this.pick(&["gain", "remove"]), this.pick(&OBJECTS)),
            9 => format!("<show object=\"o{}\"/>", this.rng.u8(..4)),
            10 => "<do action=\"shared\"/>".into(),
            _ => format!("<if test=\"{}\">{}<else>{}</else></if>", this.condition(1), this.changes(0), this.changes(0)),
        })
    }

    fn leaving(&mut self) -> String {
        match self.rng.u8(..12) {
            0..=3 => format!("<goto scene=\"r{}\" x=\"{}\" y=\"0\"/>", self.rng.usize(..ROOMS), self.pick(&["0", "4"])),
            4 => "<goto path=\"files/scenes/cut.xml\"/>".into(),
            5 | 6 => "<talk dialogue=\"chat\"/>".into(),
            7 => "<end outcome=\"lose\"/>".into(),
            8 | 9 if self.has_night => "<goto scene=\"night\"/>".into(),
            _ => format!("<if test=\"{}\"><end outcome=\"win\"/></if>", self.condition(1)),
        }
    }

    fn effects(&mut self, leaves: u8) -> String {
        self.changes(1) + &self.maybe(leaves, Self::leaving)
    }

    fn rule(&mut self, extra: &str) -> String {
        let verb = self.pick(&["use", "use", "open", "go", "take", "give", "poke", "open use", "look", "*"]);
        let item = self.maybe(if verb == "give" { 100 } else { 30 }, |this| {
            format!(" item=\"{}\"", this.pick(&["o0", "o1", "o2", "pocket", "*"]))
        });
        format!("<on verb=\"{verb}\"{item}{}{}{extra}>{}</on>\n", self.guard(50), self.once(), self.effects(40))
    }

    fn shared_rule(&mut self) -> String {
        let extra = self.pick(&["", " before=\"true\" except=\"o1, o2\"", " except=\"o0\""]);
        self.maybe(15, |this| this.rule(extra))
    }

    fn object(&mut self, index: usize) -> String {
        let flags = self.pick(&["", "", " takeable=\"true\"", " takeable=\"true\"", " hidden=\"true\""]);
        let states = if index < 2 { "<state name=\"s0\"/><state name=\"s1\"/><state name=\"s2\"/>" } else { "" };
        let (x, guard, rules) = (self.pick(&["0", "4"]), self.guard(10), self.several(3, |this| this.rule("")));
        format!("<object name=\"o{index}\"{flags}{guard}><position x=\"{x}\" y=\"0\"/>{states}\n{rules}</object>\n")
    }

    fn room(&mut self, room: usize) -> String {
        let is_tiles = room == 1 && self.rng.bool();
        let objects: String = (0..4).filter(|index| index % ROOMS == room).map(|index| self.object(index)).collect();
        let mut doors = String::new();
        for to in (0..ROOMS).filter(|&to| to != room) {
            let (guard, question) = (self.guard(20), self.maybe(15, |_| "<yesno text=\"Sure?\"/>".into()));
            doors += &self.maybe(75, |_| {
                format!("<object name=\"to{to}\" goto=\"files/scenes/r{to}.xml\"{guard}>{question}</object>\n")
            });
        }
        let enter = self.several(2, |this| {
            this.maybe(25, |this| format!("<enter{}{}>{}</enter>\n", this.guard(60), this.once(), this.effects(15)))
        });
        let kind = if is_tiles { "type=\"map\"><map path=\"files/split.dat\"/>" } else { "type=\"scene\">" };
        format!("<scene time=\"day\" {kind}\n{enter}{}<objects>{objects}{doors}</objects></scene>", self.shared_rule())
    }

    fn node(&mut self, index: usize) -> String {
        let jump = self
            .maybe(10, |this| format!("<if test=\"{}\"><jump to=\"n{}\"/></if>", this.condition(0), this.rng.u8(..2)));
        let choices = self.several(3, |this| {
            let (text, head) = (this.pick(&["Yes.", "No.", "2"]), this.guard(30) + &this.once());
            match this.rng.bool() {
                true => {
                    format!("<choice text=\"{text}\"{head} to=\"n{}\">{}</choice>\n", this.rng.u8(..2), this.changes(1))
                }
                false => format!("<choice text=\"{text}\"{head}>{}</choice>\n", this.effects(20)),
            }
        });
        format!("<node name=\"n{index}\">{}{jump}\n{choices}</node>", self.changes(0))
    }

    fn night(&mut self) -> String {
        let grid =
            |this: &mut Self| format!("\n..{}..\nE@.SX\n##{}##\n", this.pick(&[".", "#"]), this.pick(&["#", "#", "."]));
        let wall = self.pick(&[
            "",
            "<terrain at=\"S\" kind=\"hazard\" in=\"dream\" if=\"f0\"/>",
            "<terrain at=\"X\" kind=\"solid\" if=\"not f1\"/>",
        ]);
        let far = match self.rng.bool() {
            true => format!("<exit at=\"X\">{}<goto scene=\"r2\"/></exit>", self.changes(0)),
            false => format!(
                "<boss at=\"X\" arena=\"S X\"><phase at=\"X\" in=\"nightmare\">{}<attack at=\"S X\" in=\"dream\" warning=\"1\"/></phase><beaten><goto scene=\"r1\"/></beaten></boss>",
                self.changes(0)
            ),
        };
        format!(
            "<scene time=\"night\" type=\"platformer\"><dream>{}</dream><nightmare>{}</nightmare>{wall}\n<pickup at=\"S\"{}>{}</pickup>\n{far}\n<exit at=\"E\"{}><goto scene=\"r0\"/></exit></scene>",
            grid(self),
            grid(self),
            self.guard(30),
            self.changes(1),
            self.guard(60)
        )
    }

    fn story(mut self) -> Tree {
        let config = format!(
            "<game title=\"Random\"><gameplay><startScript path=\"files/scenes/r0.xml\"/></gameplay>\n\
             <variables><flag name=\"f0\"/><flag name=\"f1\" start=\"true\"/><counter name=\"c\" start=\"1\" max=\"3\"/></variables>\n\
             <verbs><verb name=\"poke\"/></verbs><action name=\"shared\">{}</action>\n\
             <objects><object name=\"pocket\" carried=\"{}\">{}</object>\n\
             <object name=\"roamer\"><place scene=\"r0\"{}/><place scene=\"r2\"{}/>{}<on verb=\"talk\" if=\"{}\"><end outcome=\"win\"/></on></object></objects>\n\
             <dialogues><dialogue name=\"chat\">{}{}</dialogue></dialogues>{}</game>",
            self.changes(0),
            self.rng.bool(),
            self.several(1, |this| this.rule("")),
            self.guard(90),
            self.guard(30),
            self.several(1, |this| this.rule("")),
            self.condition(2),
            self.node(0),
            self.node(1),
            self.shared_rule()
        );
        let cut = format!(
            "<scene time=\"day\" type=\"cut-scene\"><slides><slide text=\"One\" goto=\"files/scenes/r2.xml\" if=\"{}\"/><slide text=\"Two\" goto=\"files/scenes/r0.xml\"/></slides></scene>",
            self.condition(1)
        );
        let mut files = vec![
            ("config.xml".to_owned(), config),
            ("scenes/cut.xml".into(), cut),
            ("split.dat".into(), "|0|0|5|1||8|8|0|0|1|0|0|".into()),
        ];
        files.extend((0..ROOMS).map(|room| (format!("scenes/r{room}.xml"), self.room(room))));
        files.extend(self.has_night.then(|| ("scenes/night.xml".into(), self.night())));
        files.into_iter().map(|(path, text)| (format!("files/{path}"), text.into())).collect()
    }
}

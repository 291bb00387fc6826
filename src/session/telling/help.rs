//! How to play by typing.

use super::Teller;

const BY_DAY: &str = "\
Type a verb and a thing: look at bed, take key, open door, talk to keeper, go stairs.
With two things: use key on door, give bun to keeper.
A thing's number works as well as its name, and x is short for look at: x 3.
In a conversation, type the number of your answer.
To get your bearings: look, inventory, exits, choices, verbs, status, repeat, recap.";

const ON_FOOT: &str = "Acting on a thing walks there. To walk by hand: east 3, or north 2.";

const BY_NIGHT: &str = "\
Time passes only when you move. Distances are in squares.
left 3 and right 3 walk, and stop short of any danger.
jump right and jump left leap as far as you can; jump right 2 leaps 2 at most; jump goes straight up.
drop right steps off an edge, and down drops through a platform.
push left and push right shove a thing beside you; push right 3 shoves it 3.
switch crosses between the dream and the nightmare, and wait lets one move pass.
go and a name crosses to something, if walking and jumping will get there.
These take no time: scan tells what is around, peek how the other side differs, and moves where each move would land.
retry starts the night again, and skip night leaves it.";

const ALWAYS: &str = "\
If you are stuck: hint. To take a command back: undo, then redo. To do one again: again.
To stop and come back: save, load, saves, restart, quit. To change how the game behaves: settings.";

impl Teller<'_> {
    pub fn help(self) -> String {
        match self.night() {
            Some(_) => [BY_NIGHT, ALWAYS].join("\n"),
            None if self.view.things().any(|seen| self.view.bearing(seen).is_some()) => {
                [BY_DAY, ON_FOOT, ALWAYS].join("\n")
            }
            None => [BY_DAY, ALWAYS].join("\n"),
        }
    }
}

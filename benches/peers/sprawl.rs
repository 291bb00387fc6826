//! Emerald and GAEM stories of any length: a row of rooms, each opened by something from the last.

use std::path::{Path, PathBuf};

use crate::timing::{project, put};

pub fn emerald(folder: &Path, rooms: usize) -> PathBuf {
    let (mut maps, mut items, mut portals) = (String::new(), String::new(), String::new());
    for room in 0..rooms {
        let entity = |name: &str, kind, x| format!("<Entity name=\"{name}\" type=\"{kind}\" startPos=\"{x},2\"/>");
        let own = [("Key", "item", 6), ("Door", "item", 20), ("Exit", "portal", 20)]
            .map(|(name, kind, x)| entity(&format!("{name}{room}"), kind, x));
        maps += &format!(
            "<MapDefinition name=\"Room{room}\" width=\"26\" height=\"7\" backgroundTexturePath=\"room.png\"><Entities>{}{}</Entities></MapDefinition>\n",
            entity("Player", "actor", 2),
            own.concat()
        );
        let item = |name, event: &str| {
            format!(
                "<ItemDefinition name=\"{name}{room}\"><ActionEvents><ActionEvent {event}/></ActionEvents></ItemDefinition>\n"
            )
        };
        items +=
            &(item("Key", "type=\"PickUp\"") + &item("Door", &format!("type=\"Open\" requiredItem=\"Key{room}\"")));
        let (next, barred) = (
            (room + 1).min(rooms - 1),
            format!("<Conditions><Condition type=\"doorIsOpen\" door=\"Door{room}\"/></Conditions>"),
        );
        portals += &format!(
            "<PortalDefinition name=\"Exit{room}\"><Destination mapName=\"Room{next}\"/>{barred}</PortalDefinition>\n"
        );
    }
    for (kind, body) in [("Map", maps), ("Item", items), ("Portal", portals)] {
        put(
            &folder.join(format!("Data/Gameplay/{kind}Defs.xml")),
            format!("<{kind}Definitions>\n{body}</{kind}Definitions>"),
        );
    }
    put(&folder.join("Data/GameConfig.xml"), "<GameConfig startMap=\"Room0\" windowTitle=\"Sprawl\"/>");
    put(
        &folder.join("extras.xml"),
        format!(
            "<extras><object name=\"Key{}\"><on verb=\"use\"><end outcome=\"win\"/></on></object></extras>",
            rooms - 1
        ),
    );
    put(
        &folder.join("room.png"),
        std::fs::read(project("stories/ferry/Data/Images/SpriteSheets/Quay.png")).expect("a picture"),
    );
    folder.to_owned()
}

/// Each map is `side` tiles square, with a pillar here and there.
pub fn gaem(folder: &Path, maps: usize, side: usize) -> PathBuf {
    let tiles = |tile: fn(usize, usize) -> usize| {
        (0..side * side).map(|at| format!("{}|", tile(at % side, at / side))).collect::<String>()
    };
    let (layer, last) = (format!("{side}|{side}|/tiles.png|16|16|"), side - 1);
    for map in 0..maps {
        put(
            &folder.join(format!("amapa{map}.dat")),
            format!("A hall.|0|0|{layer}{}", tiles(|x, y| 2 * usize::from(x % 4 == 2 && y % 3 == 1))),
        );
        put(&folder.join(format!("afondo{map}.dat")), layer.clone() + &tiles(|x, y| 3 + (x * y) % 3));
        let key = format!("1|0|2|/key.png|A key.|1|Taken.|x{map}|1|0||/key.png|Click.|Bent.|1||x{map}|0|0||");
        let door = format!(
            "k|{}|0|0|{last}|0|2|/door.png|A door.|0||x{map}|0|0||/door.png|It opens.|Open.|0||x{map}|1|0||",
            map + 1
        );
        put(&folder.join(format!("aobj{map}.dat")), format!("2|{key}{door}"));
    }
    put(&folder.join("niveles.dat"), format!("1|a|{maps}|"));
    for (name, from) in [("tiles", "garden-tiles"), ("prota", "prota"), ("key", "crank0"), ("door", "shed-door0")] {
        put(
            &folder.join(format!("{name}.png")),
            std::fs::read(project(&format!("stories/glasshouse/{from}.png"))).expect("a picture"),
        );
    }
    folder.to_owned()
}

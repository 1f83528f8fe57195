//! What the page can ask about the river on show. While its answer is hidden, it asks only for `Game`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::game::Turn;
use super::loaded::{LoadedRiver, Moment};
use super::tree::Room;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Verdict {},
    Extent {},
    /// Does a few milliseconds of counting. The reply is null until the last.
    Count {},
    Scene(Moment),
    Tree {
        moment: Moment,
        room: Room,
    },
    Game(Turn),
    Overview {},
}

impl Question {
    pub fn reply(self, loaded: &mut LoadedRiver) -> Value {
        match self {
            Self::Verdict {} => json!(loaded.verdict()),
            Self::Extent {} => json!(loaded.extent()),
            Self::Count {} => json!(loaded.count()),
            Self::Scene(moment) => json!(loaded.scene(moment)),
            Self::Tree { moment, room } => json!(loaded.tree(moment, room)),
            Self::Game(turn) => json!(loaded.game(&turn)),
            Self::Overview {} => loaded.overview(),
        }
    }
}

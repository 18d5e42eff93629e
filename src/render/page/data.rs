//! What the viewer's scripts are given. A test writes these types to `data.d.ts`.

use serde::Serialize;

use crate::map::NodeId;
use crate::words::page::ViewerLabels;

/// Declares types that the scripts read.
macro_rules! for_scripts {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

for_scripts! {
    pub struct Page {
        pub lang: &'static str,
        pub name: String,
        pub labels: ViewerLabels,
        pub findings: Option<Findings>,
        pub game: Option<Game>,
    }

    /// Cells count from 0 in reading order. Each holds its fish's number times ten plus its
    /// direction, or 0. Directions are 1 to 8, and 0 if unknown. The shark has a cell and a
    /// direction.
    #[derive(Clone, PartialEq)]
    pub struct Sea(pub [u8; 16], pub Option<(usize, u8)>);

    pub struct Game {
        /// Most sentences recur in many branches, so frames refer to them by index.
        pub sentences: Vec<String>,
        pub start: Frame,
        /// Depth first; the root is 0.
        pub rounds: Vec<Round>,
        /// The round to open at, and its frame. Without one, the game opens at the start.
        pub opens_at: (NodeId, Option<usize>),
        pub notice: Option<String>,
    }

    /// The bite, each fish's move, and the outlook.
    pub struct Round {
        pub parent: Option<NodeId>,
        pub children: Vec<NodeId>,
        pub best_child: Option<NodeId>,
        pub fish: u8,
        pub cell: usize,
        pub total: u32,
        pub best: u32,
        pub label: String,
        pub frames: Vec<Frame>,
    }

    /// A sea, its sentence, the fish that moved or 0, and whether it turned.
    pub struct Frame(pub Sea, pub usize, pub u8, pub bool);

    #[derive(Default)]
    pub struct Findings {
        pub title: String,
        pub is_good: bool,
        /// Each part of a solution, unless nothing is known of any.
        pub progress: Vec<(String, Standing)>,
        pub parts: Vec<Part>,
        /// The lines of the source that it points at, the likeliest first.
        pub lines: Vec<usize>,
        pub walk: Option<Walk>,
    }

    /// The next part is the first that the program lacks.
    pub enum Standing { Right, Wrong, Next, Unseen }

    #[serde(tag = "kind")]
    pub enum Part {
        Heading { text: String },
        Paragraph { text: String },
        Claim { text: String },
        Remedy { text: String },
        Quote { text: String },
        Input { text: String },
        /// Each has its text before, in and after the mark, and what is said of that.
        Code { lines: Vec<(usize, [String; 3], String)> },
        Seas { seas: Vec<(String, Sea)>, marked: Vec<usize> },
    }

    /// A watched program's steps around its first wrong one.
    pub struct Walk {
        pub source: Vec<String>,
        pub captions: [String; 2],
        pub seas: Vec<Sea>,
        pub sentences: Vec<String>,
        pub steps: Vec<Step>,
        /// The steps at which a fish has moved, the shark bites, and it has its prey to choose.
        pub fish: Vec<usize>,
        pub bites: Vec<usize>,
        pub branches: Vec<usize>,
        /// From the wrong board back to what made it: a step, and the line that is blamed there and why.
        pub chain: Vec<(usize, Option<(usize, String)>)>,
    }

    /// A line, their sea, the right one, a sentence, and the variables, which are a sentence too.
    /// Then, with a bit for each cell, those that differ, and those of them that stay wrong.
    #[derive(PartialEq)]
    pub struct Step(
        pub usize,
        pub Option<usize>,
        pub Option<usize>,
        pub usize,
        pub usize,
        pub u16,
        pub u16,
    );
}

/// The index of an item in a list, to which it is added if it is new.
pub fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().rposition(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

#[test]
fn the_scripts_have_these_types() {
    use ts_rs::TS;

    macro_rules! declarations {
        ($($name:ty),*) => { [$(format!("export {}\n", <$name>::decl(&Default::default()))),*] };
    }
    let declarations = declarations![
        Page,
        Sea,
        Game,
        NodeId,
        Round,
        Frame,
        Findings,
        Standing,
        Part,
        Walk,
        Step,
        ViewerLabels,
        crate::words::site::SiteLabels
    ];
    let text = "// Written by the test in data.rs, which explains these types.\n\n".to_owned()
        + &declarations.join("\n");
    snapbox::assert_data_eq!(text, snapbox::file!["data.d.ts"].raw());
}

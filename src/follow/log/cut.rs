//! Cutting lines into blocks. Where rows follow each other with nothing between, the cut that
//! agrees best with the game is taken, so a block never straddles two boards.

use super::block::Block;
use super::line::Line;
use super::memo::{Memo, Shared};
use super::style::Styles;

/// One, or two side by side.
type Grids = [Option<Shared<Block>>; 2];

#[derive(Default)]
pub struct Cutter {
    /// By their lines. The styles have learnt from them all.
    known: Memo<Grids>,
    /// Of four rows, since the last thing that was learnt.
    worths: Memo<usize>,
}

impl Cutter {
    /// Each with the index of its first line.
    pub fn blocks(
        &mut self,
        lines: &[Shared<Line>],
        styles: &mut Styles,
    ) -> Vec<(usize, Shared<Block>)> {
        let (proven, mut blocks, mut start) = (styles.proven(), Vec::new(), 0);
        while let rest @ [first, ..] = &lines[start..] {
            let listed = Block::listed(rest);
            let taken = if listed.is_none() && first.is_row() {
                let rows = like_rows(rest);
                for at in self.best_cut(rows, styles) {
                    let grids = self.read(&rows[at..at + 4], styles, Block::of_rows);
                    blocks.extend(grids.into_iter().flatten().map(|grid| (start + at, grid)));
                }
                rows.len()
            } else if listed.is_some() || !first.cells.is_empty() {
                let own = &rest[..listed.unwrap_or(1)];
                let [block, _] = self.read(own, styles, |own| [Block::of_list(own), None]);
                blocks.extend(block.map(|block| (start, block)));
                own.len()
            } else {
                1
            };
            start += taken;
        }
        if styles.proven() == proven {
            return blocks;
        }
        // What the later lines have taught holds for the earlier ones too.
        self.worths = Memo::default();
        self.blocks(lines, styles)
    }

    /// Where the grids start in a run of rows, which may have other lines of four values among them.
    fn best_cut(&self, rows: &[Shared<Line>], styles: &mut Styles) -> Vec<usize> {
        if rows.len() == 4 {
            return vec![0];
        }
        let worths = Vec::from_iter(rows.windows(4).map(|window| self.worth(window, styles)));
        let mut best_from = vec![0; rows.len() + 1];
        for (start, worth) in worths.iter().enumerate().rev() {
            best_from[start] = best_from[start + 1].max(worth + best_from[start + 4]);
        }
        let starts_grid = |&start: &usize| best_from[start] == worths[start] + best_from[start + 4];
        let next = |from: usize| (from..worths.len()).find(starts_grid);
        std::iter::successors(next(0), |start| next(start + 4)).collect()
    }

    /// Any grid is worth more than four stray lines, and a right board more than a wrong one.
    fn worth(&self, rows: &[Shared<Line>], styles: &mut Styles) -> usize {
        self.worths.get(rows, || {
            let grids = self.read(rows, styles, Block::of_rows);
            let worth = |grid| match styles.read(grid) {
                Some(reading) if reading.moments.is_empty() => 1 + reading.snapshot.fish().len(),
                Some(reading) => 3 + 2 * reading.snapshot.fish().len(),
                None => 1,
            };
            grids.iter().flatten().map(worth).sum()
        })
    }

    fn read(
        &self,
        lines: &[Shared<Line>],
        styles: &mut Styles,
        blocks: fn(&[Shared<Line>]) -> [Option<Block>; 2],
    ) -> Grids {
        self.known.get(lines, || {
            let grids = blocks(lines).map(|block| block.map(Shared::new));
            grids.iter().flatten().for_each(|block| styles.learn(block));
            grids
        })
    }
}

/// The first line, and those after it that could be rows of the same grid.
fn like_rows(lines: &[Shared<Line>]) -> &[Shared<Line>] {
    let mut width = None;
    let is_alike = |line: &&Shared<Line>| {
        width = width.or(line.cell_width);
        line.cells.len() == lines[0].cells.len()
            && (line.cell_width.is_none()
                || line.cell_width == width && line.has_commas == lines[0].has_commas)
    };
    let (rows, rest) = lines.split_at(lines.iter().take_while(is_alike).count());
    // A heading such as `0 1 2 3` is alike with empty rows, which belong with the rest of their grid.
    let is_heading = rows[1..].iter().all(|row| row.cell_width.is_none())
        && rest.first().is_some_and(|next| next.cells.len() == rows[0].cells.len());
    if is_heading { &rows[..1] } else { rows }
}

//! Cutting lines into blocks. Where rows follow each other with nothing between, the cut that
//! agrees best with the game is taken, so a block never straddles two boards.

use super::block::Block;
use super::line::Line;
use super::style::Styles;

pub fn blocks(mut lines: &[Line], styles: &mut Styles) -> Vec<Block> {
    let (mut blocks, mut runs) = (Vec::new(), Vec::new());
    while let Some(first) = lines.first() {
        let (block, length) = match Block::of_listing(lines) {
            Some((block, length)) => (Some(block), length),
            None if first.is_row() => (None, runs.push_mut(like_rows(lines)).len()),
            None => (Block::of_line(first), 1),
        };
        blocks.extend(block.inspect(|block| styles.learn(block)));
        lines = &lines[length..];
    }
    let windows = runs.iter().flat_map(|rows| rows.windows(4));
    windows.flat_map(Block::of_rows).for_each(|block| styles.learn(&block));
    blocks.extend(runs.iter().flat_map(|rows| grids(rows, styles)));
    blocks.sort_by_key(|block| block.line);
    blocks
}

/// The first line, and those after it that could be rows of the same grid.
fn like_rows(lines: &[Line]) -> &[Line] {
    let mut width = None;
    let is_alike = |line: &&Line| {
        let own_width = line.cell_width();
        width = width.or(own_width);
        line.cells.len() == lines[0].cells.len()
            && own_width
                .is_none_or(|_| own_width == width && line.has_commas == lines[0].has_commas)
    };
    let (rows, rest) = lines.split_at(lines.iter().take_while(is_alike).count());
    // A heading such as `0 1 2 3` is alike with empty rows, which belong with the rest of their grid.
    let is_heading = rows[1..].iter().all(|row| row.cell_width().is_none())
        && rest.first().is_some_and(|next| next.cells.len() == rows[0].cells.len());
    if is_heading { &rows[..1] } else { rows }
}

/// The grids in a run of rows, which may have other lines of four values among them.
fn grids(rows: &[Line], styles: &Styles) -> Vec<Block> {
    if rows.len() == 4 {
        return Block::of_rows(rows);
    }
    // Any grid is worth more than four stray lines, and a right board more than a wrong one.
    let worth = |block: &Block| match styles.read(block) {
        Some(reading) if reading.moments.is_empty() => 1 + reading.snapshot.fish().len(),
        Some(reading) => 3 + 2 * reading.snapshot.fish().len(),
        None => 1,
    };
    let mut best_from = vec![0; rows.len() + 1];
    let mut starts_grid = vec![false; rows.len() + 1];
    for (start, window) in rows.windows(4).enumerate().rev() {
        let taken = Block::of_rows(window).iter().map(worth).sum::<usize>() + best_from[start + 4];
        starts_grid[start] = taken >= best_from[start + 1];
        best_from[start] = taken.max(best_from[start + 1]);
    }
    let (mut blocks, mut start) = (Vec::new(), 0);
    while let Some(skipped) = starts_grid[start..].iter().position(|&starts| starts) {
        start += skipped + 4;
        blocks.extend(Block::of_rows(&rows[start - 4..start]));
    }
    blocks
}

//! Which blocks stay together in print. Firefox ignores `break-after: avoid`, but keeps an element whole;
//! so a heading or a lead-in shares an element with what it introduces.

use super::blocks::{Block, Group, Keep};

/// A larger table would drag its lead-in too far.
const FEW_ROWS: usize = 12;

fn introduces(block: &Block, next: &Block) -> bool {
    match block {
        Block::Heading { .. } => true,
        Block::Links { links, .. } => links.iter().any(|link| !link.is_file),
        Block::Text { .. } => match next {
            Block::Table(table) => table.rows.len() <= FEW_ROWS,
            other => matches!(other, Block::Formula { .. } | Block::Listing { .. }),
        },
        _ => false,
    }
}

/// Keeping such a block whole could leave most of a page empty.
fn is_breakable(block: &Block) -> bool {
    match block {
        Block::Table(table) => table.is_breakable,
        other => matches!(other, Block::Notes { .. } | Block::Listing { .. }),
    }
}

/// The groups of a section with these blocks: always at least the heading's.
pub fn groups(blocks: &[Block]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut start = 0;
    while groups.is_empty() || start < blocks.len() {
        let lead_ins = blocks[start..].windows(2).take_while(|pair| introduces(&pair[0], &pair[1])).count();
        let introduced = start + lead_ins;
        let (end, keep) = match blocks.get(introduced) {
            _ if lead_ins == 0 && !groups.is_empty() => (start + 1, Keep::Nothing),
            Some(block) if !is_breakable(block) => (introduced + 1, Keep::Together),
            _ => (introduced, Keep::WithNext),
        };
        groups.push(Group { start, end, keep });
        start = end;
    }
    groups
}

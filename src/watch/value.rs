//! A logged value, flattened.
//!
//! A value is a number, `?`, `[ID item… ]` or `{ID key item… }`. An `ID` is an object's identity, in
//! languages that share objects. A key is a field's name, an index, or indices joined by commas.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key<'a> {
    Index(i32),
    Field(&'a str),
}

#[derive(Clone, Debug)]
pub struct Leaf<'a> {
    pub path: Vec<Key<'a>>,
    /// None for what is no number.
    pub value: Option<i32>,
    /// The identity of the innermost object that it is in, if that can be changed.
    pub owner: Option<&'a str>,
}

pub fn leaves(text: &str) -> Vec<Leaf<'_>> {
    struct Container<'a> {
        /// The length of its own path.
        depth: usize,
        /// For a list, the index of its next item.
        next_index: Option<i32>,
        owner: Option<&'a str>,
    }
    let (mut leaves, mut path, mut open) = (Vec::new(), Vec::new(), Vec::<Container>::new());
    let mut tokens = text.split_ascii_whitespace();
    while let Some(mut token) = tokens.next() {
        if token == "]" || token == "}" {
            open.pop();
            continue;
        }
        if let Some(container) = open.last_mut() {
            path.truncate(container.depth);
            if let Some(index) = &mut container.next_index {
                path.push(Key::Index(*index));
                *index += 1;
            } else {
                path.extend(
                    token.split(',').map(|key| key.parse().map_or(Key::Field(key), Key::Index)),
                );
                token = tokens.next().unwrap_or("?");
            }
        }
        let owner = open.last().and_then(|container| container.owner);
        match token.strip_prefix(['[', '{']) {
            Some(id) => open.push(Container {
                depth: path.len(),
                next_index: token.starts_with('[').then_some(0),
                owner: Some(id).filter(|id| !id.is_empty()).or(owner),
            }),
            None => leaves.push(Leaf { path: path.clone(), value: token.parse().ok(), owner }),
        }
    }
    leaves
}

/// The number at a path, if there is one.
pub fn at(leaves: &[Leaf], path: &[Key]) -> Option<i32> {
    leaves.iter().find(|leaf| leaf.path == path)?.value
}

/// The identity of a whole value.
pub fn identity(text: &str) -> Option<&str> {
    text.split_ascii_whitespace().next()?.strip_prefix(['[', '{']).filter(|id| !id.is_empty())
}

#[test]
fn leaves_have_paths_and_owners() {
    use Key::*;
    let found = leaves("{7 0,1 [ 5 ? ] fish {8 dir 3 } }");
    let found = Vec::from_iter(found.iter().map(|leaf| (&leaf.path[..], leaf.value, leaf.owner)));
    let expected: [(&[Key], _, _); 3] = [
        (&[Index(0), Index(1), Index(0)], Some(5), Some("7")),
        (&[Index(0), Index(1), Index(1)], None, Some("7")),
        (&[Field("fish"), Field("dir")], Some(3), Some("8")),
    ];
    assert_eq!(found, expected);
}

/// Whether a value's text is long enough to hold something for each fish.
pub fn is_large(text: &str) -> bool {
    text.len() > 30
}

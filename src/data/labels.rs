//! The target column, as numbers or as words.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::number::number;
use crate::base::digits::shortest;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    /// The targets; where there are `words`, positions in that list.
    pub values: Vec<f64>,
    pub words: Vec<String>,
}

/// What is left of a word when the ways of typing it are set aside: Unicode's compatibility forms,
/// letter case, invisible characters, the width of gaps, and a full stop at the end.
pub fn label_key(word: &str) -> String {
    let is_visible = |c: &char| !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let plain = match word.is_ascii() {
        true => word.to_ascii_lowercase(),
        false => word.chars().filter(is_visible).nfkc().collect::<String>().to_lowercase(),
    };
    let bare = plain.strip_suffix('.').filter(|bare| bare.ends_with(char::is_alphanumeric)).unwrap_or(&plain);
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn same_label(left: &str, right: &str) -> bool {
    left == right || label_key(left) == label_key(right)
}

/// Whether `Yes` and `yes` are one class.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Ignored,
    Kept,
}

impl Labels {
    /// Numbers if all are, and otherwise words.
    pub fn from_cells<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        match cells.clone().map(number).collect() {
            Some(values) => Self { values, words: Vec::new() },
            None => Self::from_words(cells, Case::Ignored),
        }
    }

    /// Each class takes its commonest spelling, and on a tie the lower-case one. Classes are sorted.
    pub fn from_words<'a>(words: impl Iterator<Item = &'a str> + Clone, case: Case) -> Self {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        words.clone().for_each(|word| *counts.entry(word).or_default() += 1);
        let mut classes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&word, &count) in &counts {
            let exact = (case == Case::Kept).then(|| word.nfc().collect::<String>());
            classes.entry((label_key(word), exact)).or_default().push((count, word));
        }
        for (position, spellings) in classes.values().enumerate() {
            counts.extend(spellings.iter().map(|&(_, word)| (word, position)));
        }
        Self {
            values: words.map(|word| counts[word] as f64).collect(),
            words: classes
                .values()
                .filter_map(|spellings| spellings.iter().max())
                .map(|&(_, word)| word.to_owned())
                .collect(),
        }
    }

    pub fn name_of(&self, value: f64) -> String {
        if self.words.is_empty() { shortest(value + 0.0) } else { self.words[value as usize].clone() }
    }

    /// The sorted distinct values with their counts, unless there are more than `most`.
    pub fn distinct(&self, most: usize) -> Option<Vec<(f64, usize)>> {
        let mut seen: Vec<(f64, usize)> = Vec::new();
        for chunk in self.values.chunks(1024) {
            // Counting a few known values takes no branch, and random classes would defeat every prediction.
            let counts: Vec<_> =
                seen.iter().take(8).map(|&(known, _)| chunk.iter().filter(|&&value| value == known).count()).collect();
            if counts.iter().sum::<usize>() == chunk.len() {
                seen.iter_mut().zip(counts).for_each(|((_, count), more)| *count += more);
                continue;
            }
            for &value in chunk {
                let (at, is_full) = (seen.partition_point(|&(known, _)| known < value), seen.len() == most);
                match seen.get_mut(at) {
                    Some((known, count)) if *known == value => *count += 1,
                    _ if is_full => return None,
                    _ => seen.insert(at, (value, 1)),
                }
            }
        }
        Some(seen)
    }

    /// Words, or at most ten whole numbers that each repeat.
    pub fn look_like_classes(&self) -> bool {
        let repeated_whole = |&(value, count): &(f64, usize)| value.fract() == 0.0 && count > 1;
        !self.words.is_empty() || self.distinct(10).is_some_and(|values| values.iter().all(repeated_whole))
    }

    /// Two values are classes whatever they are.
    pub fn are_few_or_classes(&self) -> bool {
        self.distinct(2).is_some() || self.look_like_classes()
    }
}

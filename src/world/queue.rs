//! A queue that grows by blocks. One that doubles would be copied each time, and WebAssembly never gives the old
//! copy's memory back.

use std::collections::VecDeque;

const BLOCK: usize = 1 << 12;

/// A short queue is only `front`. Behind that come full blocks, and then `back`.
#[derive(Clone)]
pub struct Queue<T> {
    front: VecDeque<T>,
    blocks: VecDeque<Vec<T>>,
    back: Vec<T>,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { front: VecDeque::new(), blocks: VecDeque::new(), back: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.front.len() + BLOCK * self.blocks.len() + self.back.len()
    }

    #[inline(always)]
    pub fn push_back(&mut self, item: T) {
        if self.back.is_empty() && self.front.len() < BLOCK {
            return self.front.push_back(item);
        } else if self.back.len() == BLOCK {
            self.blocks.push_back(std::mem::replace(&mut self.back, Vec::with_capacity(BLOCK)));
        }
        self.back.push(item);
    }

    #[inline(always)]
    pub fn pop_front_if(&mut self, is_wanted: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if self.front.is_empty() && !self.back.is_empty() {
            self.front = self.blocks.pop_front().unwrap_or_else(|| std::mem::take(&mut self.back)).into();
        }
        self.front.pop_front_if(is_wanted)
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        let Some(behind) = index.checked_sub(self.front.len()) else { return self.front.get(index) };
        let block = (behind / BLOCK).min(self.blocks.len());
        self.blocks.get(block).unwrap_or(&self.back).get(behind - block * BLOCK)
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        let Some(behind) = index.checked_sub(self.front.len()) else { return self.front.get_mut(index) };
        let block = (behind / BLOCK).min(self.blocks.len());
        self.blocks.get_mut(block).unwrap_or(&mut self.back).get_mut(behind - block * BLOCK)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.front.iter().chain(self.blocks.iter().flatten()).chain(&self.back)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        let Self { front, blocks, back } = std::mem::replace(self, Self::new());
        for item in front.into_iter().chain(blocks.into_iter().flatten()).chain(back).filter(is_kept) {
            self.push_back(item);
        }
    }

    /// How many items come before the first that is not `is_before`, in a queue that is sorted so.
    pub fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.get(middle).is_some_and(&is_before) { low = middle + 1 } else { high = middle }
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_plain_queue_as_it_grows_and_shrinks() {
        let (mut queue, mut plain) = (Queue::new(), VecDeque::new());
        for turn in 0..120_000_usize {
            if (turn % 5 == 0) == (turn / 20_000 % 2 == 0) {
                assert_eq!(queue.pop_front_if(|_| true), plain.pop_front());
            } else {
                queue.push_back(turn);
                plain.push_back(turn);
            }
            if turn == 55_000 {
                queue.retain(|item| item % 3 > 0);
                plain.retain(|item| item % 3 > 0);
            }
            let index = turn * 7919 % (plain.len() + 2);
            assert_eq!((queue.len(), queue.get_mut(index)), (plain.len(), plain.get_mut(index)));
            assert_eq!(
                queue.partition_point(|&item| item + 9000 < turn),
                plain.partition_point(|&item| item + 9000 < turn)
            );
            assert!(turn % 10_000 > 0 || queue.iter().eq(&plain));
        }
    }
}

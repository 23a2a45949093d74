//! Collections of millions that grow and are freed a little at a time, so that no one call takes long.

use std::ops::{Index, IndexMut};
use std::task::Poll;

use rustc_hash::FxHashSet;

use crate::check::slice::Slice;

const CHUNK_BYTES: usize = 64 * 1024;
/// Each holds 25,000 places when a search is at its limit.
const SHARDS: usize = 1024;
/// More chunks and shards than a search of the usual effort has.
const MOST_BLOCKS: usize = 6000;
/// Giving back this much memory takes about as long as a tick.
const BYTES_FREED_A_TICK: usize = 64;

/// A list kept in chunks, so that growing never copies it.
#[derive(Debug)]
pub(super) struct List<T> {
    /// All but the last are full.
    chunks: Vec<Vec<T>>,
    len: usize,
}

impl<T> List<T> {
    const CHUNK_LEN: usize = CHUNK_BYTES / size_of::<T>();

    pub fn new() -> Self {
        Self { chunks: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds `item`, and returns its index.
    pub fn push(&mut self, item: T) -> u32 {
        let index = self.len;
        if index.is_multiple_of(Self::CHUNK_LEN) {
            self.chunks.push(Vec::with_capacity(Self::CHUNK_LEN));
        }
        self.chunks[index / Self::CHUNK_LEN].push(item);
        self.len += 1;
        index as u32
    }

    pub fn discard_into<Block>(&mut self, scrap: &mut Scrap<Block>, wrap: fn(Vec<T>) -> Block) {
        self.len = 0;
        for chunk in std::mem::take(&mut self.chunks) {
            scrap.add(address(chunk.first()), CHUNK_BYTES, wrap(chunk));
        }
    }
}

impl<T> Index<u32> for List<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / Self::CHUNK_LEN][index as usize % Self::CHUNK_LEN]
    }
}

impl<T> IndexMut<u32> for List<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / Self::CHUNK_LEN][index as usize % Self::CHUNK_LEN]
    }
}

/// A set of hashes kept in shards, so that growing rehashes only one of them.
#[derive(Debug)]
pub(super) struct Seen {
    shards: Vec<FxHashSet<u64>>,
}

impl Seen {
    pub fn new() -> Self {
        Self { shards: vec![FxHashSet::default(); SHARDS] }
    }

    /// Whether `hash` is new. A rehash is charged to `slice`, since the shards all fill up at about the same time.
    pub fn insert(&mut self, hash: u64, slice: &mut Slice) -> bool {
        // The set makes its own use of the lowest and the highest bits.
        let shard = &mut self.shards[(hash >> 32) as usize % SHARDS];
        if shard.len() == shard.capacity() {
            slice.spend(shard.len());
        }
        shard.insert(hash)
    }

    /// Nothing may be inserted afterwards.
    pub fn discard_into<Block>(&mut self, scrap: &mut Scrap<Block>, wrap: fn(FxHashSet<u64>) -> Block) {
        for shard in std::mem::take(&mut self.shards).into_iter().filter(|shard| !shard.is_empty()) {
            scrap.add(address(shard.iter().next()), shard.capacity() * size_of::<u64>(), wrap(shard));
        }
    }
}

fn address<T>(item: Option<&T>) -> usize {
    item.map_or(0, |item| std::ptr::from_ref(item).addr())
}

/// Memory that is no longer needed, to be freed from the highest address down.
///
/// An allocator such as glibc's gives memory back to the system only from the top of its heap. In any other order,
/// one late call would give it all back at once.
#[derive(Debug)]
pub(super) struct Scrap<Block> {
    blocks: Vec<Discarded<Block>>,
    held_bytes: usize,
    /// Slices pay for bytes, not for blocks, so that their number does not depend on the addresses.
    unpaid_bytes: usize,
}

#[derive(Debug)]
struct Discarded<Block> {
    address: usize,
    bytes: usize,
    _owner: Block,
}

impl<Block> Scrap<Block> {
    /// It takes its own room now, since room taken later would lie on top of what it is to free.
    pub fn new() -> Self {
        Self { blocks: Vec::with_capacity(MOST_BLOCKS), held_bytes: 0, unpaid_bytes: 0 }
    }

    fn add(&mut self, address: usize, bytes: usize, owner: Block) {
        self.blocks.push(Discarded { address, bytes, _owner: owner });
        self.held_bytes += bytes;
        self.unpaid_bytes += bytes;
    }

    /// Frees as much as `slice` has room for.
    pub fn free(&mut self, slice: &mut Slice) -> Poll<()> {
        while slice.has_room() && self.unpaid_bytes > 0 {
            slice.spend(1);
            self.unpaid_bytes = self.unpaid_bytes.saturating_sub(BYTES_FREED_A_TICK);
        }
        // After the first time, this is one quick look at a few thousand sorted blocks.
        self.blocks.sort_unstable_by_key(|block| block.address);
        while self.held_bytes > self.unpaid_bytes
            && let Some(block) = self.blocks.pop()
        {
            self.held_bytes -= block.bytes;
        }
        if self.blocks.is_empty() { Poll::Ready(()) } else { Poll::Pending }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::scramble;

    #[test]
    fn a_list_keeps_its_order_across_chunks() {
        let count = 3 * List::<u32>::CHUNK_LEN as u32;
        let mut list = List::new();
        for item in 0..count {
            assert_eq!(list.push(7 * item), item);
        }
        assert_eq!(list.len(), count as usize);
        for item in 0..count {
            assert_eq!(list[item], 7 * item);
        }
    }

    #[test]
    fn millions_of_places_are_stored_and_freed_a_little_at_a_time() {
        const PLACES: u64 = 4_000_000;
        const MOST_BYTES: u64 = 1 << 19;
        let mut seen = Seen::new();
        let mut stored = 0;
        while stored < PLACES {
            let memory = allocation_counter::measure(|| {
                let mut slice = Slice::new();
                while slice.has_room() {
                    assert!(seen.insert(scramble(stored), &mut slice));
                    stored += 1;
                    slice.spend(1);
                }
            });
            assert!(memory.bytes_total < MOST_BYTES, "{memory:?} after {stored} places");
        }
        assert!(!seen.insert(scramble(7), &mut Slice::new()));
        let mut scrap = Scrap::new();
        seen.discard_into(&mut scrap, |shard| shard);
        assert_eq!(scrap.blocks.len(), SHARDS);
        while !scrap.blocks.is_empty() {
            let memory = allocation_counter::measure(|| _ = scrap.free(&mut Slice::new()));
            assert!(memory.bytes_current.unsigned_abs() < MOST_BYTES, "{memory:?}");
        }
    }
}

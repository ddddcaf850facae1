//! The table of one heap's classes. It adds classes, writes the records that the stubs read, and limits their memory.
//!
//! A record lists all of its class's supertypes, as HotSpot's does. `Object` and the next few superclasses go in the
//! *display*, an array that is indexed by depth. Interfaces and deeper superclasses go in a list of *secondary
//! supers*. A hierarchy can therefore need memory in the square of its size, which is why there is a limit.

use super::ancestry::{Ancestry, Id, Search};
use super::class_space::{ClassSpace, Record};
use super::error::{Error, ensure, excerpt};
use super::fallible;
use crate::BasicType;
use crate::config::{ClassOffsets, ClassRecord, LayoutHelper};
use std::collections::HashMap;
use std::ptr;

pub(super) const OBJECT: Id = 0;
const CLONEABLE: Id = 1;
const SERIALIZABLE: Id = 2;

/// Each primitive, its name, and the name of the class of its arrays.
const PRIMITIVES: [(BasicType, &str, &str); 8] = [
    (BasicType::Boolean, "boolean", "[Z"),
    (BasicType::Byte, "byte", "[B"),
    (BasicType::Char, "char", "[C"),
    (BasicType::Short, "short", "[S"),
    (BasicType::Int, "int", "[I"),
    (BasicType::Float, "float", "[F"),
    (BasicType::Long, "long", "[J"),
    (BasicType::Double, "double", "[D"),
];

const MAX_DIMENSIONS: usize = 255;

/// The most that the [`cost`]s of one heap's classes may add up to.
pub(super) const MEMORY_LIMIT: usize = 256 << 20;

/// About how many bytes a class takes. The fixed part is its record and its entries in the table. The name is stored
/// twice. A supertype has an 8-byte address in the record or its list, and 4 to 12 bytes in the [`Ancestry`].
fn cost(name_bytes: usize, supertypes: usize) -> usize {
    512 + 2 * name_bytes + 16 * supertypes
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Class,
    Interface,
    Primitive(BasicType),
    Array { component: Id },
}

#[derive(Debug)]
pub(super) struct ClassInfo {
    pub name: String,
    pub sort: Sort,
    /// The address of the class's [`Record`].
    record: usize,
    /// Owns the list that the record points to.
    _secondary_supers: Vec<usize>,
    ancestry: Ancestry,
    /// The class of arrays of this class, once it has been made.
    array: Option<Id>,
    /// The number of superclasses, so `Object` has 0. Interfaces and arrays of interfaces have no depth.
    depth: Option<u32>,
}

impl ClassInfo {
    pub fn record(&self) -> *const u8 {
        ptr::with_exposed_provenance(self.record)
    }

    /// The name, as an error message shows it.
    pub fn label(&self) -> &str {
        excerpt(&self.name)
    }

    /// The class of the elements, if this is an array class.
    pub fn component(&self) -> Option<Id> {
        if let Sort::Array { component } = self.sort { Some(component) } else { None }
    }

    /// How an array of this class stores its elements.
    pub fn basic_type(&self) -> BasicType {
        if let Sort::Primitive(primitive) = self.sort { primitive } else { BasicType::Object }
    }
}

#[derive(Debug)]
pub(super) struct ClassTable {
    space: ClassSpace,
    classes: Vec<ClassInfo>,
    names: HashMap<String, Id>,
    search: Search,
    /// The sum of the classes' [`cost`]s.
    memory: usize,
}

impl std::ops::Index<Id> for ClassTable {
    type Output = ClassInfo;

    fn index(&self, id: Id) -> &ClassInfo {
        &self.classes[id as usize]
    }
}

impl ClassTable {
    /// A table that holds the built-in classes.
    pub fn new(space: ClassSpace) -> Result<Self, Error> {
        let mut table = Self { space, classes: vec![], names: HashMap::new(), search: Search::default(), memory: 0 };
        table.define("java.lang.Object", Sort::Class, vec![])?;
        table.define("java.lang.Cloneable", Sort::Interface, vec![OBJECT])?;
        table.define("java.io.Serializable", Sort::Interface, vec![OBJECT])?;
        for (primitive, name, _) in PRIMITIVES {
            table.define(name, Sort::Primitive(primitive), vec![])?;
        }
        Ok(table)
    }

    pub fn find(&self, name: &str) -> Option<Id> {
        self.names.get(name).copied()
    }

    pub fn primitive(&self, primitive: BasicType) -> Id {
        self.classes.iter().position(|class| class.sort == Sort::Primitive(primitive)).expect("built in") as Id
    }

    /// Adds a class, interface or primitive with the direct supertypes `declared`. No other class has its name.
    pub fn define(&mut self, name: &str, sort: Sort, declared: Vec<Id>) -> Result<Id, Error> {
        let ancestry = self.search.run(declared, |id| &self.classes[id as usize].ancestry)?;
        self.check_limit(name.len(), &ancestry)?;
        self.add(fallible::concat(&[name])?, sort, ancestry)
    }

    /// The class of arrays of `component`, which is made on first use. An error leaves the table as it was.
    pub fn array_of(&mut self, component: Id) -> Result<Id, Error> {
        if let Some(array) = self[component].array {
            return Ok(array);
        }
        let dimensions = 1 + self[component].name.bytes().take_while(|&byte| byte == b'[').count();
        ensure(dimensions <= MAX_DIMENSIONS, || format!("an array has at most {MAX_DIMENSIONS} dimensions"))?;
        let count = self.classes.len();
        self.add_array_and_its_supertypes(component).inspect_err(|_| self.remove_arrays_from(count))
    }

    /// If `Apple` extends `Fruit`, then `Apple[]` extends `Fruit[]`, which must be made first.
    fn add_array_and_its_supertypes(&mut self, component: Id) -> Result<Id, Error> {
        // The supertypes are in rising order, so each one's own supertypes have their arrays by its turn.
        for index in 0..self[component].ancestry.supertypes.len() {
            let supertype = self[component].ancestry.supertypes[index];
            if self[supertype].array.is_none() {
                self.add_array(supertype)?;
            }
        }
        self.add_array(component)
    }

    /// Adds the class of arrays of `component`. Each supertype of `component` already has its array class.
    fn add_array(&mut self, component: Id) -> Result<Id, Error> {
        let ClassInfo { name, sort, ancestry, .. } = &self[component];
        let name = match PRIMITIVES.iter().find(|&&(primitive, ..)| *sort == Sort::Primitive(primitive)) {
            Some(&(_, _, array_name)) => [array_name, "", ""],
            None if name.starts_with('[') => ["[", name, ""],
            None => ["[L", name, ";"],
        };
        let arrays = ancestry.supertypes.iter().map(|&supertype| self[supertype].array.expect("made earlier"));
        let supertypes =
            fallible::collect(arrays.len() + 3, [OBJECT, CLONEABLE, SERIALIZABLE].into_iter().chain(arrays));
        let ancestry = Ancestry::of_array(supertypes?);
        self.check_limit(name.iter().map(|part| part.len()).sum(), &ancestry)?;
        let array = self.add(fallible::concat(&name)?, Sort::Array { component }, ancestry)?;
        self.classes[component as usize].array = Some(array);
        Ok(array)
    }

    /// Removes all but the first `count` classes. The removed ones are array classes that no handle or object names.
    fn remove_arrays_from(&mut self, count: usize) {
        while self.classes.len() > count {
            let array = self.classes.pop().expect("there are more than `count`");
            self.classes[array.component().expect("an array class") as usize].array = None;
            self.names.remove(&array.name);
            self.memory -= cost(array.name.len(), array.ancestry.supertypes.len());
        }
    }

    fn check_limit(&self, name_bytes: usize, ancestry: &Ancestry) -> Result<(), Error> {
        if cost(name_bytes, ancestry.supertypes.len()) > MEMORY_LIMIT - self.memory {
            let limit = MEMORY_LIMIT >> 20;
            return Err(Error::out_of_memory(format_args!("the heap's classes would pass their limit of {limit} MiB")));
        }
        Ok(())
    }

    /// Adds a class that has passed [`Self::check_limit`]. An error leaves the table as it was.
    fn add(&mut self, name: String, sort: Sort, ancestry: Ancestry) -> Result<Id, Error> {
        let has_depth = match sort {
            Sort::Class | Sort::Primitive(_) => true,
            Sort::Interface => false,
            Sort::Array { component } => self[component].depth.is_some(),
        };
        let id = self.classes.len() as Id;
        let (record, key) = (self.space.record_of(id)?, fallible::concat(&[&name])?);
        fallible::reserve(&mut self.classes, 1)?;
        self.names.try_reserve(1).map_err(Error::allocation_failed)?;

        // The list's first word is for its length.
        let mut secondary = fallible::collect(1 + ancestry.supertypes.len(), [0])?;
        let (mut display, mut superclasses) = ([ptr::null(); ClassOffsets::DISPLAY_SLOTS], 0);
        for supertype in ancestry.supertypes.iter().map(|&id| &self[id]) {
            superclasses += u32::from(supertype.depth.is_some());
            match display_slot(supertype.depth) {
                Some(slot) => display[slot] = supertype.record().cast(),
                None => secondary.push(supertype.record),
            }
        }
        let (depth, mut super_check_offset) =
            (has_depth.then_some(superclasses), ClassOffsets::RECORD.secondary_supers);
        if let Some(slot) = display_slot(depth) {
            (display[slot], super_check_offset) = (record.cast(), ClassOffsets::RECORD.display + 8 * slot as u32);
        }
        let (layout_helper, element_class) = match sort {
            Sort::Array { component } => match self[component].basic_type().element() {
                Some(element) => (LayoutHelper::primitive_array(element), ptr::null()),
                None => (LayoutHelper::REFERENCE_ARRAY, self[component].record().cast()),
            },
            _ => (LayoutHelper::INSTANCE, ptr::null()),
        };
        let (length, list) = (secondary.len() as u32 - 1, secondary.as_mut_ptr().cast::<u8>());
        let class = ClassRecord { layout_helper, super_check_offset, display, secondary_supers: list, element_class };
        // SAFETY: the list starts with a whole word, which has room for the length. `record_of` gave an aligned block
        // of a record's size, and no other class uses that block, because no other class has this id.
        unsafe {
            list.cast::<u32>().write(length);
            record.write(Record { class, id });
        }
        self.memory += cost(name.len(), ancestry.supertypes.len());
        self.names.insert(key, id);
        let record = record.addr();
        self.classes.push(ClassInfo { name, sort, record, _secondary_supers: secondary, ancestry, array: None, depth });
        Ok(id)
    }
}

/// The slot of the display that holds a class of this depth, if there is one.
fn display_slot(depth: Option<u32>) -> Option<usize> {
    depth.map(|depth| depth as usize).filter(|&depth| depth < ClassOffsets::DISPLAY_SLOTS)
}

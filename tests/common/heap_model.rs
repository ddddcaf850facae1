//! Reads bytes as a program of safe `Heap` calls, and runs it beside a plain Rust model. The fuzzer uses it too.

use arraycopy::Tier;
use arraycopy::heap::{Class, Error, HeaderPreset, Heap, Object, Options};

#[derive(Clone, PartialEq)]
enum Type {
    Int,
    /// Its direct supertypes.
    Named {
        interface: bool,
        parents: Vec<usize>,
    },
    Array(usize),
}

/// The types that every model starts with.
const OBJECT: usize = 0;
const ARRAY_SUPERTYPES: std::ops::RangeInclusive<usize> = 0..=2;
const INT: usize = 3;

/// An int, or the index of an object. Zero is null.
type Element = usize;

struct Instance {
    handle: Object,
    class: usize,
    elements: Vec<Element>,
}

struct Model<'a> {
    program: &'a mut dyn Iterator<Item = u8>,
    heap: Heap,
    types: Vec<(Type, Class)>,
    objects: Vec<Instance>,
    copies: usize,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Done,
    Null,
    Store,
    Bounds,
}

fn outcome(result: Result<(), Error>) -> Outcome {
    match result {
        Ok(()) => Outcome::Done,
        Err(Error::NullPointer) => Outcome::Null,
        Err(Error::ArrayStore(_)) => Outcome::Store,
        Err(Error::ArrayIndexOutOfBounds(_)) => Outcome::Bounds,
        Err(other) => panic!("unexpected {other:?}"),
    }
}

/// Panics at the first difference. Returns how many elements were copied.
pub fn run(tier: Tier, program: &mut dyn Iterator<Item = u8>) -> usize {
    let choice = usize::from(program.next().unwrap_or(0));
    let options =
        Options { header: HeaderPreset::ALL[choice % 3], compressed_references: choice % 2 == 0, tier: Some(tier) };
    let heap = Heap::with_options(1 << 16, options).unwrap();
    let interface = Type::Named { interface: true, parents: vec![OBJECT] };
    let types = [Type::Named { interface: false, parents: vec![] }, interface.clone(), interface, Type::Int];
    let names = ["java.lang.Object", "java.lang.Cloneable", "java.io.Serializable", "int"];
    let types = types.into_iter().zip(names.map(|name| heap.find_class(name).unwrap())).collect();
    let mut model = Model { program, heap, types, objects: vec![], copies: 0 };
    while model.step().is_some() {}
    (0..model.objects.len()).for_each(|object| model.compare(object));
    model.copies
}

impl Model<'_> {
    fn below(&mut self, limit: usize) -> Option<usize> {
        usize::from(self.program.next()?).checked_rem(limit)
    }

    /// Picks an index below `count`, most often one of the last few. That makes deep hierarchies and related operands.
    fn recent(&mut self, count: usize) -> Option<usize> {
        let window = [1, 4, 16, count][self.below(4)?].min(count);
        Some(count - 1 - self.below(window)?)
    }

    fn step(&mut self) -> Option<()> {
        match self.below(16)? {
            0 | 1 if self.types.len() < 48 => self.define(),
            2 | 3 => self.allocate(),
            4 => {
                let (subtype, supertype) = (self.recent(self.types.len())?, self.below(self.types.len())?);
                let found = self.heap.is_subtype(self.types[subtype].1, self.types[supertype].1);
                assert_eq!(found, Ok(self.is_subtype(subtype, supertype)));
                Some(())
            }
            _ if self.objects.is_empty() => self.allocate(),
            5..=8 => self.scatter(),
            _ => self.copy(),
        }
    }

    /// Java's subtype rule, by a plain walk of the direct supertypes.
    fn is_subtype(&self, subtype: usize, supertype: usize) -> bool {
        match (&self.types[subtype].0, &self.types[supertype].0) {
            _ if subtype == supertype => true,
            (&Type::Array(from), &Type::Array(to)) => self.is_subtype(from, to),
            (Type::Array(_), _) => ARRAY_SUPERTYPES.contains(&supertype),
            (Type::Named { parents, .. }, _) => parents.iter().any(|&parent| self.is_subtype(parent, supertype)),
            (Type::Int, _) => false,
        }
    }

    fn named(&self, wanted: bool) -> Vec<usize> {
        let is_wanted =
            |&index: &usize| matches!(self.types[index].0, Type::Named { interface, .. } if interface == wanted);
        (0..self.types.len()).filter(is_wanted).collect()
    }

    fn define(&mut self) -> Option<()> {
        let (classes, interfaces, interface) = (self.named(false), self.named(true), self.below(3)? == 0);
        let mut parents = (0..self.below(3)?)
            .map(|_| Some(interfaces[self.recent(interfaces.len())?]))
            .collect::<Option<Vec<_>>>()?;
        let (name, handles) =
            (format!("T{}", self.types.len()), parents.iter().map(|&parent| self.types[parent].1).collect::<Vec<_>>());
        let superclass = match (interface, self.below(4)?) {
            (true, _) => OBJECT,
            (false, 0) => classes[self.below(classes.len())?],
            (false, _) => classes[classes.len() - 1],
        };
        parents.push(superclass);
        let class = if interface {
            self.heap.define_interface(&name, &handles)
        } else {
            self.heap.define_class(&name, self.types[superclass].1, &handles)
        };
        self.types.push((Type::Named { interface, parents }, class.unwrap()));
        Some(())
    }

    fn allocate(&mut self) -> Option<()> {
        let component = if self.below(4)? == 0 { [OBJECT, INT][self.below(2)?] } else { self.below(self.types.len())? };
        let instance = matches!(self.types[component].0, Type::Named { interface: false, .. }) && self.below(2)? == 0;
        let (class, length) = (self.types[component].1, if instance { 0 } else { self.below(80)? });
        let handle = match if instance { self.heap.new_object(class) } else { self.heap.new_array(class, length) } {
            Err(Error::OutOfMemory(_) | Error::IllegalArgument(_)) => return Some(()),
            handle => handle.unwrap(),
        };
        let known = self.types.iter().position(|(known, _)| *known == Type::Array(component));
        let class = if instance { component } else { known.unwrap_or(self.types.len()) };
        if class == self.types.len() {
            self.types.push((Type::Array(component), self.heap.class_of(handle).unwrap()));
        }
        assert_eq!(self.heap.class_of(handle), Ok(self.types[class].1));
        self.objects.push(Instance { handle, class, elements: vec![0; length] });
        Some(())
    }

    fn component(&self, object: usize) -> Option<usize> {
        if let Type::Array(component) = self.types[self.objects[object].class].0 { Some(component) } else { None }
    }

    fn fits(&self, element: Element, component: usize) -> bool {
        component == INT || element == 0 || self.is_subtype(self.objects[element - 1].class, component)
    }

    fn handle(&self, element: Element) -> Option<Object> {
        element.checked_sub(1).map(|object| self.objects[object].handle)
    }

    /// Stores one value in every few elements of an array, and once past its end.
    fn scatter(&mut self) -> Option<()> {
        let (array, value) = (self.recent(self.objects.len())?, self.below(self.objects.len() + 1)?);
        let (start, stride) = (self.below(4)?, 1 + self.below(8)?);
        let Some(component) = self.component(array) else { return Some(()) };
        let (handle, length) = (self.objects[array].handle, self.objects[array].elements.len());
        let fits = self.fits(value, component);
        for index in (start..length).step_by(stride).chain([length]) {
            let result = match component {
                INT => self.heap.set(handle, index, value as i32),
                _ => self.heap.set(handle, index, self.handle(value)),
            };
            let expected = if index == length {
                Outcome::Bounds
            } else if fits {
                Outcome::Done
            } else {
                Outcome::Store
            };
            assert_eq!(outcome(result), expected);
            if expected == Outcome::Done {
                self.objects[array].elements[index] = value;
            }
        }
        Some(())
    }

    /// Picks a position or a length. It is usually from 0 to `most`, and sometimes out of range.
    fn number(&mut self, most: i32) -> Option<i32> {
        Some(match self.below(32)? {
            wild @ 0..4 => [-1, i32::MIN, i32::MAX, most.saturating_add(1)][wild],
            4..16 => 0,
            _ => self.below(most.clamp(0, 255) as usize + 1)? as i32,
        })
    }

    fn copy(&mut self) -> Option<()> {
        let [src, dst] = [self.recent(self.objects.len() + 1)?, self.recent(self.objects.len() + 1)?];
        let [src_length, dst_length] =
            [src, dst].map(|element| element.checked_sub(1).map_or(0, |at| self.objects[at].elements.len() as i32));
        let (src_pos, dst_pos) = (self.number(src_length)?, self.number(dst_length)?);
        let room = src_length.saturating_sub(src_pos).min(dst_length.saturating_sub(dst_pos));
        let length = if self.below(2)? == 0 { room } else { self.number(room)? };
        let found = outcome(self.heap.arraycopy(self.handle(src), src_pos, self.handle(dst), dst_pos, length));
        let (Some(src), Some(dst)) = (src.checked_sub(1), dst.checked_sub(1)) else {
            assert_eq!(found, Outcome::Null);
            return Some(());
        };
        let expected = match (self.component(src), self.component(dst)) {
            (Some(from), Some(to)) if (from == INT) == (to == INT) => {
                if src_pos < 0 || dst_pos < 0 || length < 0 || length > room {
                    Outcome::Bounds
                } else {
                    let source = self.objects[src].elements[src_pos as usize..][..length as usize].iter().copied();
                    let fitting: Vec<Element> = source.take_while(|&element| self.fits(element, to)).collect();
                    self.objects[dst].elements[dst_pos as usize..][..fitting.len()].copy_from_slice(&fitting);
                    self.copies += fitting.len();
                    if fitting.len() == length as usize { Outcome::Done } else { Outcome::Store }
                }
            }
            _ => Outcome::Store,
        };
        assert_eq!(found, expected);
        self.compare(dst);
        Some(())
    }

    fn compare(&self, object: usize) {
        let Instance { handle, elements, .. } = &self.objects[object];
        match self.component(object) {
            Some(INT) => assert!(self.heap.iter::<i32>(*handle).unwrap().eq(elements.iter().map(|&int| int as i32))),
            Some(_) => assert!(
                self.heap.iter::<Option<Object>>(*handle).unwrap().eq(elements.iter().map(|&at| self.handle(at)))
            ),
            None => assert!(self.heap.length(*handle).is_err()),
        }
    }
}

//! Replays calls of `System.arraycopy` with a real JVM's answers. `tests/jvm-oracle/README.md` has the format.
//!
//! `ARRAYCOPY_JVM_CASES=file` replays another file of that format.

mod common;

use arraycopy::Tier;
use arraycopy::heap::{Class, Error, HeaderPreset, Heap, Object, Options};
use std::collections::HashMap;

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = (1..).zip(table.trim_start_matches('\u{feff}').lines());
    lines.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#')).map(|(number, line)| {
        line.split('\t').collect::<Vec<_>>().try_into().unwrap_or_else(|_| panic!("line {number} needs {N} columns"))
    })
}

fn list(field: &str) -> impl Iterator<Item = &str> + Clone {
    field.split(',').filter(|&item| item != "-")
}

/// Runs `$body` with `$rust` as the type that holds the primitive `$name`, and conversions from and to its bits.
macro_rules! with_primitive {
    ($name:expr, |$rust:ident, $from_bits:ident, $to_bits:ident| $body:expr, $otherwise:expr) => {{
        macro_rules! arm {
            ($type:ty, $from:expr, $to:expr) => {{
                type $rust = $type;
                let ($from_bits, $to_bits): (fn(u64) -> $type, fn($type) -> u64) = ($from, $to);
                $body
            }};
        }
        match $name {
            "boolean" => arm!(bool, |bits| bits != 0, u64::from),
            "byte" => arm!(i8, |bits| bits as i8, |value| (value as u8).into()),
            "char" => arm!(u16, |bits| bits as u16, u64::from),
            "short" => arm!(i16, |bits| bits as i16, |value| (value as u16).into()),
            "int" => arm!(i32, |bits| bits as i32, |value| (value as u32).into()),
            "float" => arm!(f32, |bits| f32::from_bits(bits as u32), |value| value.to_bits().into()),
            "long" => arm!(i64, |bits| bits as i64, |value| value as u64),
            "double" => arm!(f64, f64::from_bits, f64::to_bits),
            _ => $otherwise,
        }
    }};
}

struct World {
    heap: Heap,
    classes: HashMap<&'static str, Class>,
    /// The label of each element of the current case, such as `s3`.
    labels: HashMap<Object, String>,
}

impl World {
    fn new(capacity: usize, options: Options) -> Result<Self, Error> {
        let (mut heap, mut classes) = (Heap::with_options(capacity, options)?, HashMap::new());
        for [name, kind, superclass, interfaces, component, jvm_name] in rows(include_str!("jvm-oracle/classes.tsv")) {
            let interfaces: Vec<Class> = list(interfaces).map(|interface| classes[interface]).collect();
            let class = match (kind, heap.find_class(jvm_name)) {
                ("array", _) => heap.array_class(classes[component])?,
                (_, Some(built_in)) => built_in,
                ("interface", _) => heap.define_interface(jvm_name, &interfaces)?,
                _ => heap.define_class(jvm_name, classes[superclass], &interfaces)?,
            };
            assert_eq!(heap.class_name(class)?, jvm_name);
            classes.insert(name, class);
        }
        Ok(Self { heap, classes, labels: HashMap::new() })
    }

    fn make(&mut self, class: &str, elements: &str, label: char) -> Result<Option<Object>, Error> {
        let Some(component) = class.strip_suffix("[]") else {
            return (class != "null").then(|| self.heap.new_object(self.classes[class])).transpose();
        };
        let array = self.heap.new_array(self.classes[component], list(elements).count())?;
        for (index, element) in list(elements).enumerate().filter(|&(_, element)| element != "_") {
            with_primitive!(
                component,
                |T, from_bits, _to_bits| self.heap.set::<T>(
                    array,
                    index,
                    from_bits(u64::from_str_radix(element, 16).unwrap())
                )?,
                {
                    let object = self.make(element, "-", label)?;
                    self.labels.insert(object.unwrap(), format!("{label}{index}"));
                    self.heap.set(array, index, object)?;
                }
            );
        }
        Ok(Some(array))
    }

    fn show(&self, class: &str, object: Option<Object>) -> Result<String, Error> {
        let (Some(component), Some(array)) = (class.strip_suffix("[]"), object) else { return Ok("-".into()) };
        let elements: Vec<String> = with_primitive!(
            component,
            |T, _from_bits, to_bits| self.heap.iter::<T>(array)?.map(|value| format!("{:x}", to_bits(value))).collect(),
            self.heap
                .iter(array)?
                .map(|object: Option<Object>| object.map_or("_".into(), |o| self.labels[&o].clone()))
                .collect()
        );
        Ok(if elements.is_empty() { "-".into() } else { elements.join(",") })
    }

    fn operands(&mut self, [src_type, src, dst_type, dst, ..]: [&str; 10]) -> Result<[Option<Object>; 2], Error> {
        self.labels.clear();
        let source = self.make(src_type, src, 's')?;
        Ok([source, if dst == "same" { source } else { self.make(dst_type, dst, 'd')? }])
    }

    fn replay(&mut self, case: [&str; 10], context: &Options) -> Result<(), Error> {
        let [_, elements, dst_type, _, src_pos, dst_pos, length, outcome, message, dst_after] = case;
        let [src_pos, dst_pos, length] = [src_pos, dst_pos, length].map(|number| number.parse::<i32>().unwrap());

        let [src, dst] = self.operands(case)?;
        let found = match self.heap.arraycopy(src, src_pos, dst, dst_pos, length) {
            Ok(()) => ["ok".into(), "-".into()],
            Err(Error::NullPointer) => ["NPE".into(), "-".into()],
            Err(Error::ArrayStore(message)) => ["ASE".into(), message],
            Err(Error::ArrayIndexOutOfBounds(message)) => ["AIOOBE".into(), message],
            Err(other) => return Err(other),
        };
        assert_eq!(found, [outcome, message], "{case:?} with {context:?}");
        assert_eq!(self.show(dst_type, dst)?, dst_after, "{case:?} with {context:?}");

        // A direct call of the stub, on fresh arrays, must have the same outcome as `Heap::arraycopy`.
        let stub = self.heap.routines().generic_arraycopy();
        assert_eq!(stub.is_some(), Tier::GENERATED.contains(&self.heap.routines().tier()));
        let Some(stub) = stub else { return Ok(()) };
        let [src, dst] = self.operands(case)?;
        let [from, to] =
            [src, dst].map(|object| object.map_or(std::ptr::null_mut(), |o| self.heap.address(o).unwrap()));
        // SAFETY: both are null or objects of the heap that the stub was generated for.
        let result = unsafe { stub(from, src_pos, to, dst_pos, length, std::ptr::null_mut()) };
        let expected = if outcome == "ok" {
            0
        } else if message.contains("type mismatch")
            && !message.contains("object array")
            && !is_primitive_array(dst_type)
        {
            let target = self.classes[dst_type.strip_suffix("[]").unwrap()];
            let fits = |element: &&str| *element == "_" || self.heap.is_subtype(self.classes[element], target).unwrap();
            !(list(elements).skip(src_pos as usize).take_while(fits).count() as i32)
        } else {
            -1
        };
        assert_eq!(
            (result, &*self.show(dst_type, dst)?),
            (expected, dst_after),
            "the stub, in {case:?} with {context:?}"
        );
        Ok(())
    }
}

fn is_primitive_array(class: &str) -> bool {
    class.starts_with(char::is_lowercase) && class.matches('[').count() == 1
}

#[test]
fn every_case_matches_the_jvm() -> Result<(), Error> {
    let table = match std::env::var_os("ARRAYCOPY_JVM_CASES") {
        Some(path) => std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())),
        None => include_str!("jvm-oracle/cases.tsv").into(),
    };
    let cases: Vec<[&str; 10]> = rows(&table).collect();
    assert!(!cases.is_empty(), "the file has no cases");
    for tier in common::tiers() {
        for header in HeaderPreset::ALL {
            for compressed_references in [false, true] {
                let options = Options { header, compressed_references, tier: Some(tier) };
                let mut world = World::new(64 * table.len(), options)?;
                cases.iter().step_by(common::stride()).try_for_each(|&case| world.replay(case, &options))?;
            }
        }
    }
    println!("{} cases match", cases.len());
    Ok(())
}

//! The methods of [`Heap`] that define Java classes, interfaces and array classes, and answer questions about them.

use super::Heap;
use super::ancestry::Id;
use super::class_space::Record;
use super::class_table::{MEMORY_LIMIT, OBJECT, Sort};
use super::error::{Error, ensure, excerpt};
use super::fallible;
use super::handles::{Class, Object};
use super::values::Primitive;

/// Classes.
impl Heap {
    /// The most memory that one heap's classes may take: 256 MiB. It is separate from the capacity for objects.
    ///
    /// A class, interface or array class counts as 512 bytes, plus 2 for each byte of its name, plus 16 for each of
    /// its supertypes, whether direct or inherited. So there is room for about 350,000 classes with ten supertypes
    /// each, or for one chain of about 5,700 subclasses.
    ///
    /// A call that would pass the limit returns [`Error::OutOfMemory`], and so does a call for which the operating
    /// system has no memory left. Such a call adds no class, and the heap can still be used.
    pub const CLASS_MEMORY_LIMIT: usize = MEMORY_LIMIT;

    /// The class `java.lang.Object`, which every other class extends.
    pub fn object_class(&self) -> Class {
        self.class(OBJECT)
    }

    /// The class of a primitive, such as `int` for `i32`.
    pub fn primitive_class<T: Primitive>(&self) -> Class {
        self.class(self.classes.primitive(T::TYPE))
    }

    /// Looks up a class by its [name](Self::class_name). An array class is found only after its first use.
    ///
    /// The primitives, `java.lang.Object`, `java.lang.Cloneable` and `java.io.Serializable` are built in.
    pub fn find_class(&self, name: &str) -> Option<Class> {
        self.classes.find(name).map(|id| self.class(id))
    }

    /// Defines a class that extends `superclass` and implements `interfaces`.
    ///
    /// # Errors
    /// - [`Error::IllegalArgument`] if the name is taken, is empty or contains `[` or `;`, if `superclass` is not an
    ///   ordinary class, or if one of `interfaces` is not an interface.
    /// - [`Error::OutOfMemory`] if the classes would pass [their limit](Self::CLASS_MEMORY_LIMIT).
    pub fn define_class(&mut self, name: &str, superclass: Class, interfaces: &[Class]) -> Result<Class, Error> {
        let superclass = self.id_of(superclass)?;
        let parent = &self.classes[superclass];
        ensure(parent.sort == Sort::Class, || {
            format!("{} cannot extend {}, which is not a class", excerpt(name), parent.label())
        })?;
        self.define(name, Sort::Class, superclass, interfaces)
    }

    /// Defines an interface that extends `interfaces`.
    ///
    /// # Errors
    /// The same as [`define_class`](Self::define_class).
    pub fn define_interface(&mut self, name: &str, interfaces: &[Class]) -> Result<Class, Error> {
        self.define(name, Sort::Interface, OBJECT, interfaces)
    }

    /// The class of arrays of `component`, such as `Apple[]` for `Apple`.
    ///
    /// The first call makes that class, and also the array class of each supertype of `component`.
    ///
    /// # Errors
    /// - [`Error::IllegalArgument`] if the array would have more than 255 dimensions.
    /// - [`Error::OutOfMemory`] if the classes would pass [their limit](Self::CLASS_MEMORY_LIMIT).
    pub fn array_class(&mut self, component: Class) -> Result<Class, Error> {
        let array = self.classes.array_of(self.id_of(component)?)?;
        Ok(self.class(array))
    }

    /// A class's name, as Java's `Class.getName` spells it: `Apple`, `[I` for `int[]`, or `[[LApple;` for `Apple[][]`.
    ///
    /// # Errors
    /// [`Error::ForeignHandle`] if the class belongs to another heap. Every method that takes a handle checks this.
    pub fn class_name(&self, class: Class) -> Result<&str, Error> {
        Ok(&self.classes[self.id_of(class)?].name)
    }

    /// The class of an array class's elements, or `None` for any other class.
    pub fn component_class(&self, class: Class) -> Result<Option<Class>, Error> {
        Ok(self.classes[self.id_of(class)?].component().map(|component| self.class(component)))
    }

    /// An object's class.
    pub fn class_of(&self, object: Object) -> Result<Class, Error> {
        Ok(self.class(self.class_id(object)?))
    }

    /// Whether an instance of `subtype` may be stored where a `supertype` is expected.
    ///
    /// As in Java, a class is a subtype of itself, and `Apple[]` is a subtype of `Fruit[]` if `Apple` extends `Fruit`.
    pub fn is_subtype(&self, subtype: Class, supertype: Class) -> Result<bool, Error> {
        Ok(self.descends(self.id_of(subtype)?, self.id_of(supertype)?))
    }

    pub(super) fn descends(&self, subtype: Id, supertype: Id) -> bool {
        // SAFETY: the class table keeps both records alive, and wrote them in the layout that `rules` was made for.
        unsafe { self.rules.is_subtype(self.classes[subtype].record(), self.classes[supertype].record()) }
    }

    pub(super) fn class_id(&self, object: Object) -> Result<Id, Error> {
        let object = self.address(object)?;
        // SAFETY: `address` has checked that the object is this heap's, so its header leads to a live `Record`.
        Ok(unsafe { (*self.rules.class_of(object).cast::<Record>()).id })
    }

    fn define(&mut self, name: &str, sort: Sort, superclass: Id, interfaces: &[Class]) -> Result<Class, Error> {
        ensure(!name.is_empty() && !name.contains('[') && !name.contains(';'), || {
            format!("{:?} is not a class name", excerpt(name))
        })?;
        ensure(self.classes.find(name).is_none(), || format!("{} is already defined", excerpt(name)))?;
        let mut declared = fallible::collect(1 + interfaces.len(), [superclass])?;
        for &interface in interfaces {
            let id = self.id_of(interface)?;
            let class = &self.classes[id];
            ensure(class.sort == Sort::Interface, || format!("{} is not an interface", class.label()))?;
            declared.push(id);
        }
        let class = self.classes.define(name, sort, declared)?;
        Ok(self.class(class))
    }
}

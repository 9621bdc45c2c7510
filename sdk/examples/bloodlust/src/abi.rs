//! The parts of the C headers that this plugin uses. `bindgen` can write the whole of them.
//!
//! The host's tables grow only at the end, so their starts will do. An event or a service is whole.
use std::os::raw::{c_char, c_void};

pub type Entity = i32;
pub type Text = *const c_char;
pub type Handle = *mut c_void;
type Unused = *const c_void;

pub const ABI_VERSION: u32 = 1;
pub const ROLE_RULES: u32 = 0;
pub const REQUIRED: u32 = 0;
pub const PRIORITY_REACT: i32 = 400;
pub const CARRY_ON: u32 = 0;

/// `spn_plugin`, in plugin.h.
#[repr(C)]
pub struct Plugin {
    pub abi: u32,
    pub size: u32,
    pub id: Text,
    pub version: Text,
    pub summary: Text,
    pub role: u32,
    pub needs: Text,
    pub declare: Option<unsafe extern "C" fn(&Host, Handle)>,
    pub setup: unsafe extern "C" fn(&'static Host, Handle) -> Handle,
    pub teardown: unsafe extern "C" fn(Handle),
}

// It points only at constants.
unsafe impl Sync for Plugin {}

/// `spn_host`, in plugin.h.
#[repr(C)]
pub struct Host {
    _size: u32,
    pub rules: &'static Rules,
    _seat_to_provide: [Unused; 9],
    pub service: unsafe extern "C" fn(Handle, Text, u32, u32) -> *const Binding,
}

/// `spn_binding`, in plugin.h.
#[repr(C)]
pub struct Binding {
    pub functions: *const c_void,
    pub instance: Handle,
}

/// `spn_rules_api`, in rules.h.
#[repr(C)]
pub struct Rules {
    _size: u32,
    _declare_component_to_event: [Unused; 4],
    pub dice: unsafe extern "C" fn(Handle, Text) -> Handle,
    pub subscribe: unsafe extern "C" fn(Handle, &Subscription),
    _census_to_emit: [Unused; 10],
    pub draw: unsafe extern "C" fn(Handle, i32) -> i32,
}

/// `spn_subscription`, in rules.h.
#[repr(C)]
pub struct Subscription {
    pub event: Text,
    pub size: u32,
    pub name: Text,
    pub priority: i32,
    pub handler: unsafe extern "C" fn(Handle, Handle) -> u32,
    pub instance: Handle,
    pub linkage: u32,
}

/// `spn_combat`, in combat.h.
#[repr(C)]
pub struct Combat {
    _strike_to_harm: [Unused; 3],
    pub heal: unsafe extern "C" fn(Handle, Entity, i32) -> i32,
    _kill: Unused,
}

/// `spn_on_death`, in combat.h.
#[repr(C)]
pub struct OnDeath {
    _victim_to_element: [i32; 3],
    /// `harm.source.actor`
    pub killer: Entity,
    _means_to_place: [i32; 9],
}

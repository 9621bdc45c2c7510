//! A rules plugin in Rust: a kill heals the killer by 1 to 4. Build it with `cargo build --release`.
mod abi;

use abi::{Binding, Combat, Handle, Host, OnDeath, Plugin, Rules, Subscription, Text};
use std::mem::size_of;

const fn text(with_a_zero: &'static str) -> Text {
    with_a_zero.as_ptr().cast()
}

/// There is one for each world. It holds only handles: state belongs in the host's components.
struct Bloodlust {
    rules: &'static Rules,
    combat: *const Binding,
    dice: Handle,
}

unsafe extern "C" fn feed(instance: Handle, payload: Handle) -> u32 {
    let plugin = &*instance.cast::<Bloodlust>();
    let death = &*payload.cast::<OnDeath>();
    let amount = 1 + (plugin.rules.draw)(plugin.dice, 4);
    let binding = &*plugin.combat;
    let combat = &*binding.functions.cast::<Combat>();
    (combat.heal)(binding.instance, death.killer, amount);
    abi::CARRY_ON
}

unsafe extern "C" fn setup(host: &'static Host, context: Handle) -> Handle {
    let size = size_of::<Combat>() as u32;
    let plugin = Bloodlust {
        rules: host.rules,
        combat: (host.service)(context, text("combat/1\0"), size, abi::REQUIRED),
        dice: (host.rules.dice)(context, text("feeding\0")),
    };
    let instance = Box::into_raw(Box::new(plugin)).cast();
    let subscription = Subscription {
        event: text("OnDeath\0"),
        size: size_of::<OnDeath>() as u32,
        name: text("feed\0"),
        priority: abi::PRIORITY_REACT,
        handler: feed,
        instance,
        linkage: abi::REQUIRED,
    };
    (host.rules.subscribe)(context, &subscription);
    instance
}

unsafe extern "C" fn teardown(instance: Handle) {
    drop(Box::from_raw(instance.cast::<Bloodlust>()));
}

#[export_name = "spn_plugin_descriptor"]
pub static DESCRIPTOR: Plugin = Plugin {
    abi: abi::ABI_VERSION,
    size: size_of::<Plugin>() as u32,
    id: text("bloodlust\0"),
    version: text("1.0.0\0"),
    summary: text("A kill heals the killer\0"),
    role: abi::ROLE_RULES,
    needs: text("combat\0"),
    declare: None,
    setup,
    teardown,
};

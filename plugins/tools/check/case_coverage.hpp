// Finds out which functions of a pack's verbs, actions and other cases a world calls.
//
// Nothing in the host sees such a call: it goes straight through the world's binding of the case.
// So each binding is pointed at a stand-in, which notes the call and passes it on.
#pragma once

#include <fmt/format.h>

#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <spinneret/effects.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/regions.hpp>
#include <spinneret/turns.hpp>

#include "named_packs.hpp"

namespace spn::check {

// Takes "has" or "called", and then such as "`run` of the verb tides:soak".
using CoverageNote = std::function<void(const char* word, const std::string& function)>;

// `Slots` are all of the family's functions, in order.
template <class Table, auto... Slots>
class FamilyCoverage {
 public:
  static constexpr std::string_view family = name_of<Table>;

  void follow(const Tool& tool, const World& world, const CoverageNote& note) {
    const std::vector<Declaration> cases = Outline(tool).cases(family);
    const NamedPacks named(tool);
    for (size_t which = 0; which < cases.size(); ++which) {
      if (!named.includes(cases[which].pack)) continue;
      const Context rules = world.inspect();
      const spn_bindings bindings = rules.host().cases(rules.raw(), name_of<Table>);
      if (which >= bindings.size) return;  // The world has failed.
      StandIn& stand_in = stand_ins_[which];
      stand_in.name = fmt::format("{} {}:{}", family, cases[which].pack, cases[which].name);
      stand_in.note = note;
      stand_in.take_over(const_cast<spn_binding&>(bindings.data[which]),
                         std::make_index_sequence<sizeof...(Slots)>());
    }
  }

 private:
  static constexpr const spn_shape& shape = *spn_shape_of(static_cast<const Table*>(nullptr));
  static_assert(shape.slots.size == sizeof...(Slots),
                "the family has a function that is not listed");

  struct StandIn {
    template <size_t... Indices>
    void take_over(spn_binding& binding, std::index_sequence<Indices...> /*indices*/) {
      real = binding;
      (wrap<Indices, Slots>(table.*Slots), ...);
      binding = {&table, this};
    }

    template <size_t Index, auto Slot, class Result, class... Arguments>
    void wrap(Result (*&function)(void*, Arguments...)) {
      if (functions().*Slot == nullptr) return;
      tell<Index>("has");
      function = [](void* self, Arguments... arguments) {
        StandIn& me = *static_cast<StandIn*>(self);
        if (!me.called[Index]) me.template tell<Index>("called");
        me.called[Index] = true;
        return (me.functions().*Slot)(me.real.self, arguments...);
      };
    }

    template <size_t Index>
    void tell(const char* word) const {
      constexpr const char* slot_name = shape.slots.data[Index].name;
      note(word, fmt::format("`{}` of the {}", slot_name, name));
    }
    const Table& functions() const { return *static_cast<const Table*>(real.functions); }

    spn_binding real{};
    Table table{};
    std::bitset<sizeof...(Slots)> called;
    std::string name;
    CoverageNote note;
  };

  std::map<size_t, StandIn> stand_ins_;  // By Variant::which.
};

class CaseCoverage {
 public:
  // In place of the last world, which must be given no more commands.
  void follow(const Tool& tool, const World& world, const CoverageNote& note) {
    std::apply([&](auto&... each) { (each.follow(tool, world, note), ...); }, families_);
  }

  bool covers(std::string_view family) const {
    return std::apply([&](const auto&... each) { return ((each.family == family) || ...); },
                      families_);
  }

 private:
  std::tuple<
      FamilyCoverage<spn_verb, &spn_verb::run, &spn_verb::preview>,
      FamilyCoverage<spn_action, &spn_action::refuse, &spn_action::perform, &spn_action::preview>,
      FamilyCoverage<spn_working, &spn_working::begin, &spn_working::tick, &spn_working::fire,
                     &spn_working::end, &spn_working::show>,
      FamilyCoverage<spn_generator, &spn_generator::generate>,
      FamilyCoverage<spn_pass, &spn_pass::run>>
      families_;
};

}  // namespace spn::check

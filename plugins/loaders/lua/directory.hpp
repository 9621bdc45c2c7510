// What every pack has declared, by the names that one script may use. All its worlds share it.
#pragma once

#include <unordered_map>

#include "layout.hpp"

namespace spn::lua {

// A component, a facet or a case.
struct Part {
  string id;  // "pack:name"
  Member whole;
  size_t index;  // Among those of its sort. A case's is its `which`.
  bool is_own;

  string_view name() const { return split_id(id).second; }
  // Whether this script may add and remove it.
  bool is_open() const {
    const std::vector<Member>& members = whole.record->members;
    return is_own || (!members.empty() && std::ranges::all_of(members, &Member::changeable));
  }
};

// A bare name is the script's own, or else that of the first pack in load order to have it.
class PartList {
 public:
  void add(Part part) { all_.push_back(std::move(part)); }

  // Once all have been added.
  void name_all() {
    for (const Part& part : all_) {
      by_name_[part.id] = &part;
      const auto [known, fresh] = by_name_.emplace(part.name(), &part);
      if (part.is_own) known->second = &part;
    }
  }

  // The host numbers a family's cases in order of id.
  void number_by_id() {
    for (Part& part : all_) {
      const auto is_before = [&](const Part& other) { return other.id < part.id; };
      part.index = static_cast<size_t>(std::ranges::count_if(all_, is_before));
    }
  }

  const std::deque<Part>& all() const { return all_; }
  const Part* find(string_view name) const {
    const auto found = by_name_.find(name);
    return found != by_name_.end() ? found->second : nullptr;
  }
  const Part& require(string_view name, string_view what) const {
    if (const Part* found = find(name)) return *found;
    throw Failure(no_such(what, name, names()));
  }
  Words names() const {
    Words bare;
    for (const Part& part : all_) bare.emplace_back(part.name());
    return bare;
  }

 private:
  std::deque<Part> all_;
  std::unordered_map<string_view, const Part*> by_name_;
};

// A key of a row.
struct Key {
  const Part* facet;
  const Member* member;
};

struct Directory {
  Directory(const Context& context, Layouts& layouts, string_view own_pack) {
    for (const spn_declaration& made : context.host().declarations(context.raw())) {
      if (made.what == SPN_DECLARED_TABLE) tables.emplace_back(made.name);
      if (made.type == nullptr) continue;
      PartList& list = made.what == SPN_DECLARED_COMPONENT ? components
                       : made.what == SPN_DECLARED_FACET   ? facets
                                                           : cases[made.of];
      list.add({fmt::format("{}:{}", made.pack, made.name), layouts.whole(*made.type),
                list.all().size(), made.pack == own_pack});
    }
    components.name_all();
    facets.name_all();
    for (auto& [family, list] : cases) {
      list.number_by_id();
      list.name_all();
    }
    for (const Part& facet : facets.all()) {
      for (const Member& member : facet.whole.record->members) {
        std::vector<Key>& namesakes = keys[member.name];
        namesakes.insert(facet.is_own ? namesakes.begin() : namesakes.end(), {&facet, &member});
      }
    }
  }

  const Part& case_named(string_view family, string_view name) const {
    const auto found = cases.find(family);
    if (found == cases.end()) refuse("there is no {} at all", family);
    return found->second.require(name, family);
  }

  const Part& case_numbered(string_view family, uint32_t which) const {
    if (const auto found = cases.find(family); found != cases.end()) {
      for (const Part& one : found->second.all()) {
        if (one.index == which) return one;
      }
    }
    refuse("its family is not known");
  }

  Words tables;
  PartList components, facets;
  std::map<string, PartList, std::less<>> cases;           // By family.
  std::unordered_map<string_view, std::vector<Key>> keys;  // The script's own come first.
};

}  // namespace spn::lua

// The events, services and families that plugins have described, and the types that they use.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/context.hpp>

#include "quoting.hpp"

namespace spn::outline {

inline std::string_view or_empty(const char* text) { return text != nullptr ? text : ""; }

inline const char* kind_name(const spn_value& value) {
  constexpr std::array names{"void",  "bool", "signed", "unsigned", "enum",    "entity", "row",
                             "point", "roll", "text",   "string",   "variant", "struct", "handle"};
  return value.kind < names.size() ? names.at(value.kind) : "unknown";
}

inline Words flag_names(const spn_value& value) {
  constexpr std::array names{"span",     "list",      "pointer", "out",
                             "nullable", "amendable", "bits",    "lasting"};
  Words set;
  for (size_t bit = 0; bit < names.size(); ++bit) {
    if ((value.flags >> bit & 1U) != 0) set.emplace_back(names.at(bit));
  }
  return set;
}

inline const char* role_name(spn_role role) {
  return std::array{"rules", "cosmetic", "front", "tool"}.at(role);
}

class Contracts {
 public:
  explicit Contracts(const Context& context) {
    for (const spn_contract& contract : context.host().contracts(context.raw()))
      all_.push_back(contract);
    std::ranges::stable_sort(all_, {}, [](const spn_contract& one) { return or_empty(one.name); });
    for (const spn_contract& contract : all_) {
      if (contract.shape != nullptr) add_parts(*contract.shape, contract.pack);
    }
  }

  // In order of name.
  std::vector<spn_contract> all(spn_contract_kind kind) const {
    std::vector<spn_contract> found = all_;
    std::erase_if(found, [&](const spn_contract& one) { return one.kind != kind; });
    return found;
  }

  // The structs and enums of their fields, parameters and results.
  const std::map<std::string, const spn_shape*>& types() const { return types_; }
  const std::string& name_of_type(const spn_shape* shape) const { return names_.at(shape); }

 private:
  void add_parts(const spn_shape& shape, const char* pack) {
    for (const spn_value& field : shape.fields) add_type(field.shape, pack);
    for (const spn_slot& slot : shape.slots) {
      add_type(slot.result.shape, pack);
      for (const spn_value& parameter : slot.parameters) add_type(parameter.shape, pack);
    }
  }

  // Each library has its own copy of a type of the SDK's. Any other type is its pack's.
  void add_type(const spn_shape* shape, const char* pack) {
    if (shape == nullptr || names_.contains(shape)) return;
    std::string name(or_empty(shape->name));
    if (name.empty()) name = fmt::format("type_{}", names_.size());
    if (!name.starts_with("spn_")) name = fmt::format("{}:{}", pack, name);
    names_[shape] = name;
    const spn_shape*& known = types_[name];
    if (known == nullptr || known->size < shape->size) known = shape;
    add_parts(*shape, pack);
  }

  std::vector<spn_contract> all_;
  std::map<std::string, const spn_shape*> types_;
  std::map<const spn_shape*, std::string> names_;
};

}  // namespace spn::outline

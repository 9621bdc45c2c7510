// What `content --api` prints. docs/contracts.md gives the format.
#pragma once

#include "contracts.hpp"
#include "declarations.hpp"

namespace spn::outline {

class ApiJson {
 public:
  explicit ApiJson(const Context& tool) : contracts_(tool), outline_(tool) {}

  Json document() const {
    Json types = Json::object();
    for (const auto& [name, shape] : contracts_.types()) types[name] = with_shape({}, *shape);
    return {{"services", section(SPN_CONTRACT_SERVICE)},
            {"events", section(SPN_CONTRACT_EVENT)},
            {"families", section(SPN_CONTRACT_FAMILY)},
            {"types", types}};
  }

 private:
  static void add_text(Json& object, const char* key, const char* text) {
    if (!or_empty(text).empty()) object[key] = text;
  }

  Json section(spn_contract_kind kind) const {
    Json entries = Json::object();
    for (const spn_contract& contract : contracts_.all(kind)) {
      Json entry{{"plugin", contract.pack},
                 {"role", role_name(contract.role)},
                 {"described", contract.shape != nullptr}};
      if (kind == SPN_CONTRACT_EVENT) {
        entry["can_be_vetoed"] = contract.can_be_vetoed;
        add_text(entry, "summary", declared(outline_, SPN_DECLARED_EVENT, contract.name).doc);
      }
      entries[contract.name] = contract.shape ? with_shape(entry, *contract.shape) : entry;
    }
    return entries;
  }

  Json with_shape(Json entry, const spn_shape& shape) const {
    entry["size"] = shape.size;
    add_text(entry, "doc", shape.doc);
    for (const spn_value& field : shape.fields) {
      entry["fields"].push_back(json(field));
      entry["fields"].back()["offset"] = field.offset;
    }
    for (const spn_slot& slot : shape.slots) entry["slots"].push_back(json(slot));
    for (const spn_constant& constant : shape.constants)
      entry["constants"][std::string(or_empty(constant.name))] = constant.value;
    return entry;
  }

  Json json(const spn_slot& slot) const {
    Json entry{
        {"name", or_empty(slot.name)}, {"offset", slot.offset}, {"parameters", Json::array()}};
    for (const spn_value& parameter : slot.parameters) entry["parameters"] += json(parameter);
    entry["result"] = json(slot.result);
    entry["result"].erase("name");
    if (slot.may_be_omitted) entry["may_be_omitted"] = true;
    add_text(entry, "doc", slot.doc);
    return entry;
  }

  Json json(const spn_value& value) const {
    Json entry{{"name", or_empty(value.name)}, {"kind", kind_name(value)}, {"size", value.size}};
    if (value.shape != nullptr) entry["type"] = contracts_.name_of_type(value.shape);
    for (const std::string& flag : flag_names(value)) entry[flag] = true;
    add_text(entry, "of", value.of);
    add_text(entry, "length", value.length);
    add_text(entry, "doc", value.doc);
    return entry;
  }

  Contracts contracts_;
  Outline outline_;
};

}  // namespace spn::outline

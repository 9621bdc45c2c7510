// The reference's account of what plugins have described, in Markdown.
#pragma once

#include "contracts.hpp"

namespace spn::outline {

class ApiReference {
 public:
  explicit ApiReference(const Context& tool) : contracts_(tool) {}

  std::string page() const {
    std::string page = section("The payloads of events", SPN_CONTRACT_EVENT) +
                       section("Services", SPN_CONTRACT_SERVICE) +
                       section("The functions of cases", SPN_CONTRACT_FAMILY) + "\n\n## Types";
    for (const auto& [name, shape] : contracts_.types())
      page += fmt::format("\n\n### {}{}", cell(name), members(*shape));
    return page;
  }

 private:
  std::string section(const char* title, spn_contract_kind kind) const {
    std::string page = fmt::format("\n\n## {}", title);
    for (const spn_contract& contract : contracts_.all(kind)) {
      page += fmt::format("\n\n### {}\n\nFrom `{}`, for {} plugins.", cell(contract.name),
                          contract.pack, role_name(contract.role));
      if (contract.shape == nullptr) {
        page += " It is not described.";
        continue;
      }
      const std::string_view type = or_empty(contract.shape->name);
      if (type.starts_with("spn_")) page += fmt::format(" In C it is `{}`.", cell(type));
      page += members(*contract.shape);
    }
    return page;
  }

  std::string members(const spn_shape& shape) const {
    std::string page = or_empty(shape.doc).empty() ? "" : "\n\n" + cell(shape.doc);
    if (shape.fields.size > 0) page += "\n\n| Field | Type | Meaning |\n|---|---|---|";
    for (const spn_value& field : shape.fields) {
      page += fmt::format("\n| `{}` | {} | {} |", cell(or_empty(field.name)), type_of(field),
                          cell(or_empty(field.doc)));
    }

    if (shape.slots.size > 0) page += "\n\n| Slot | Takes | Returns | Meaning |\n|---|---|---|---|";
    for (const spn_slot& slot : shape.slots) {
      Words parameters;
      for (const spn_value& each : slot.parameters)
        parameters.push_back(fmt::format("`{}`: {}", cell(or_empty(each.name)), type_of(each)));
      page += fmt::format("\n| `{}`{} | {} | {} | {} |", cell(or_empty(slot.name)),
                          slot.may_be_omitted ? ", optional" : "", join(parameters, "; "),
                          type_of(slot.result), cell(or_empty(slot.doc)));
    }

    Words constants;
    for (const spn_constant& each : shape.constants)
      constants.push_back(fmt::format("`{}` = {}", cell(or_empty(each.name)), each.value));
    return constants.empty() ? page : page + "\n\n" + join(constants);
  }

  std::string type_of(const spn_value& value) const {
    std::string type = element_of(value);
    if (value.flags & SPN_VALUE_SPAN) type = "span of " + type;
    if (value.flags & SPN_VALUE_LIST) type = "list of " + type;
    const Words factors = items_of(or_empty(value.length));
    if (!factors.empty()) type = fmt::format("{} of {}", cell(join(factors, " x ")), type);
    if (value.flags & SPN_VALUE_NULLABLE) type += ", or null";
    if (value.flags & SPN_VALUE_OUT) type += ", writable";
    if (value.flags & SPN_VALUE_AMENDABLE) type += ", **amendable**";
    return type;
  }

  std::string element_of(const spn_value& value) const {
    if (value.kind == SPN_VALUE_VOID) return "";
    if (value.shape != nullptr) {
      const std::string name = cell(contracts_.name_of_type(value.shape));
      std::string anchor = name;
      std::erase(anchor, ':');
      return fmt::format("[{}](#{})", name, anchor);
    }
    if (value.kind == SPN_VALUE_SIGNED) return fmt::format("int{}", value.size * 8);
    if (value.kind == SPN_VALUE_UNSIGNED) return fmt::format("uint{}", value.size * 8);
    const std::string of = cell(join(items_of(or_empty(value.of)), " or "));
    return of.empty() ? kind_name(value) : fmt::format("{} of {}", kind_name(value), of);
  }

  Contracts contracts_;
};

}  // namespace spn::outline

#include "reports.hpp"

#include "json.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

// One item a line, between a pair of brackets.
std::string json_block(std::string_view brackets, const std::vector<std::string>& items) {
  std::string block(1, brackets[0]);
  for (const std::string& item : items) block += (block.size() == 1 ? "\n  " : ",\n  ") + item;
  return block + '\n' + brackets[1] + '\n';
}

std::string lines_of(const std::vector<std::string>& items) {
  std::string lines;
  for (const std::string& item : items) lines += printable(trimmed(item)) + '\n';
  return lines;
}

std::string cell(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    if (letter == '|' || letter == '<') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string describe_integer(const Field& field) {
  if (field.has(SPN_FIELD_BITS)) return "any of " + join(field.names);
  if (field.is_enum()) return "one of " + join(field.names);
  if (field.minimum <= INT32_MIN && field.maximum >= INT32_MAX) return "integer";
  return fmt::format("{} to {}", field.minimum, field.maximum);
}

std::string describe_value(const Field& field) {
  switch (field.kind) {
    case SPN_FIELD_INTEGER:
      return describe_integer(field);
    case SPN_FIELD_ROW:
      return field.of.empty() ? "id" : "id in " + join(split(field.of));
    case SPN_FIELD_VARIANT:
      return field.of;
    default:
      return std::array{"", "true or false", "[x, y]", "dice", "", "", "text", "object"}.at(
          field.kind);
  }
}

std::string describe_default(const Field& field, const std::byte* at) {
  if (field.has(SPN_FIELD_REQUIRED)) return "required";
  if (field.is_list() || field.has(SPN_FIELD_BITS)) return "";
  if (field.kind == SPN_FIELD_BOOL) return load<bool>(at) ? "true" : "false";
  if (field.kind == SPN_FIELD_TEXT) return std::string(view(load<spn_text>(at)));
  if (field.kind == SPN_FIELD_ROLL) {
    const auto [count, sides, bonus] = load<spn_roll>(at);
    return count == 0 ? std::to_string(bonus) : fmt::format("{}d{}{:+}", count, sides, bonus);
  }
  if (field.kind != SPN_FIELD_INTEGER) return "";
  const int64_t value = field.integer(at);
  const bool named = field.is_enum() && field.can_hold(value);
  return named ? field.names[static_cast<size_t>(value)] : std::to_string(value);
}

std::string describe_keys(const Type& type, const std::byte* defaults, const std::string& prefix,
                          const Pack& pack) {
  std::string rows;
  for (const Field& field : type.fields) {
    if (field.kind == SPN_FIELD_ENTITY) continue;
    const bool keyed = field.has(SPN_FIELD_KEYED);
    const Field& inner = keyed ? field.type->fields[1] : field;
    std::string value = (inner.is_list() ? "list: " : "") + describe_value(inner);
    if (keyed) value = fmt::format("{{{}: {}}}", describe_value(field.type->fields[0]), value);
    rows += fmt::format("| `{}{}` | {} | {} | {} | {} |\n", prefix, field.name, cell(value),
                        cell(describe_default(field, defaults + field.offset)), pack.id,
                        cell(field.doc));
    if (!inner.type) continue;
    rows += describe_keys(*inner.type,
                          field.is_list() ? inner.type->defaults.data() : defaults + field.offset,
                          prefix + field.name + (keyed ? ".*." : "."), pack);
  }
  return rows;
}

std::string key_table(const std::string& rows) {
  if (rows.empty()) return "";
  return "\n| Key | Value | Default | Plugin | Meaning |\n|---|---|---|---|---|\n" + rows;
}

std::string describe_table(const Registry& registry, const Table& table) {
  std::string rows;
  for (const auto* pieces : {&registry.facets, &registry.components}) {
    for (const Piece& piece : *pieces) {
      if (!piece.is_in(table)) continue;
      if (piece.is_component) {
        rows += fmt::format("| `{}` | object | | {} | A component that it starts with |\n",
                            piece.name, piece.pack->id);
      }
      rows += describe_keys(piece.type, piece.type.defaults.data(),
                            piece.is_component ? piece.name + "." : "", *piece.pack);
    }
  }
  return fmt::format("\n### {}\n\n{}\n{}", table.name, cell(table.doc), key_table(rows));
}

std::string describe_family(const Family& family) {
  std::string page = fmt::format("\n## Cases of {}\n\n`\"{}\"` names the case.", cell(family.name),
                                 cell(family.tag));
  page += family.fallback.empty()
              ? "\n"
              : fmt::format(" Without it, the case is `{}`.\n", cell(family.fallback));
  for (const Case* entry : family.cases) {
    page += fmt::format(
        "\n### {}\n{}", entry->id,
        key_table(describe_keys(entry->type, entry->type.defaults.data(), "", *entry->pack)));
  }
  return page;
}

}  // namespace

std::string report_packs(const Registry& registry, Format format) {
  std::vector<const Pack*> packs(registry.packs.loaded.begin(), registry.packs.loaded.end() - 1);
  for (const Pack& pack : registry.packs.found) {
    if (!pack.enabled) packs.push_back(&pack);
  }
  std::vector<std::string> items;
  for (const Pack* pack : packs) {
    const char* unmapped = pack->library.empty() ? "data" : "unknown";
    const char* role = pack->plugin ? role_name(pack->role) : unmapped;
    items.push_back(
        format == Format::json
            ? fmt::format(R"({{"id": {}, "version": {}, "role": "{}", "path": {}, "enabled": {}}})",
                          json_string(pack->id), json_string(pack->version), role,
                          json_string(pack->library.empty() ? pack->path : pack->library),
                          pack->enabled)
            : fmt::format("{:<14} {:<7} {:<9} {:<4} {}", pack->id, pack->version, role,
                          pack->enabled ? "on" : "off", pack->summary));
  }
  return format == Format::json ? json_block("[]", items) : lines_of(items);
}

std::string report_handlers(const Registry& registry, std::string_view event, Format format) {
  const EventType& type = look_up(registry.events, event, "event");
  const World world(registry, registry.packs.host, 0);
  std::vector<std::string> items;
  for (const Handler& handler : world.handlers()) {
    if (handler.event != &type) continue;
    items.push_back(
        format == Format::json
            ? fmt::format(R"({{"priority": {}, "plugin": "{}", "handler": {}}})", handler.priority,
                          handler.pack->id, json_string(handler.name))
            : fmt::format("{:<5} {:<14} {}", handler.priority, handler.pack->id, handler.name));
  }
  return format == Format::json ? json_block("[]", items) : lines_of(items);
}

std::string report_content(const Registry& registry, Format format) {
  std::vector<std::string> items;
  for (const auto& [name, table] : registry.tables) {
    std::vector<std::string> ids;
    for (const spn_row row : std::span(table.rows.data, table.rows.size)) {
      const std::string& id = registry.row(row)->id;
      ids.push_back(format == Format::json ? json_string(id) : id);
    }
    items.push_back(format == Format::json
                        ? fmt::format(R"("{}": [{}])", name, join(ids))
                        : fmt::format("{} ({}): {}", name, ids.size(), join(ids)));
  }
  return format == Format::json ? json_block("{}", items) : lines_of(items);
}

std::string report_reference(const Registry& registry) {
  std::string page = "# Reference\n\nPrinted by `spinneret content --reference`.\n\n## Tables\n";
  for (const auto& [name, table] : registry.tables) page += describe_table(registry, table);
  for (const auto& [name, family] : registry.families) {
    if (!family.tag.empty()) page += describe_family(family);
  }
  page += "\n## Events\n\n| Event | Plugin | Can be vetoed | Meaning |\n|---|---|---|---|\n";
  for (const auto& [name, event] : registry.events) {
    page += fmt::format("| `{}` | {} | {} | {} |\n", cell(name), event.pack->id,
                        event.can_be_vetoed ? "yes" : "no", cell(event.doc));
  }
  return page;
}

}  // namespace spn::host

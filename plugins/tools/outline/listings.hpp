// The subcommands `plugins` and `content`.
#pragma once

#include <cstdio>

#include "json_schema.hpp"
#include "merged.hpp"

namespace spn::outline {

struct PluginsOptions {
  bool json = false;
  Text order{};

  static void describe(Fields<PluginsOptions>& field) {
    field(&PluginsOptions::json, "json", "Print JSON");
    field(&PluginsOptions::order, "order", "List this event's handlers, in the order they run");
  }
};

struct ContentOptions {
  bool json = false;
  bool reference = false;
  bool schema = false;
  Row row = no_row;

  static void describe(Fields<ContentOptions>& field) {
    field(&ContentOptions::row, "row", "Show this row as merged, and which pack set each field")
        .positional();
    field(&ContentOptions::schema, "schema", "Print a JSON Schema of content files, for editors");
    field(&ContentOptions::json, "json", "Print JSON");
    field(&ContentOptions::reference, "reference",
          "Describe every key, case and event in Markdown");
  }
};

class Listings : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&Listings::plugins>("plugins", "List the packs, in load order");
    declare.subcommand<&Listings::content>("content", "List the rows of every table");
  }

  int32_t plugins(const PluginsOptions& options) const {
    const std::string_view event = text(options.order);
    const Words items = event.empty() ? found_packs(options.json) : handlers(event, options.json);
    return print(options.json ? "[\n  " + join(items, ",\n  ") + "\n]" : join(items, "\n"));
  }

  int32_t content(const ContentOptions& options) const {
    if (int{options.row != no_row} + int{options.schema} + int{options.reference} > 1)
      throw Failure("give one of a row, --schema and --reference");
    if (options.schema) return print(JsonSchema(*this).document());
    if (options.row) {
      const MergedRow merged(*this, options.row);
      return print(options.json ? merged.as_json() : merged.as_text());
    }
    if (options.reference && options.json) throw Failure("the reference is Markdown, not JSON");
    if (options.reference) return print(reference(Outline(*this)));
    Words items;
    for (const Declaration& table : by_name(Outline(*this).all(SPN_DECLARED_TABLE))) {
      Words ids;
      for (const Row row : rows(table.name)) {
        ids.emplace_back(options.json ? json_string(id_of(row)) : id_of(row));
      }
      items.push_back(options.json ? fmt::format(R"("{}": [{}])", table.name, join(ids))
                                   : fmt::format("{} ({}): {}", table.name, ids.size(), join(ids)));
    }
    return print(options.json ? "{\n  " + join(items, ",\n  ") + "\n}" : join(items, "\n"));
  }

 private:
  static int32_t print(const std::string& page) {
    if (std::puts(page.c_str()) < 0 || std::fflush(stdout) != 0) {
      throw Failure("the output cannot be written");
    }
    return 0;
  }

  static std::string describe(const spn_found_pack& pack, bool json) {
    if (!json) {
      return escaped(fmt::format("{:<14} {:<7} {:<9} {:<4} {}", pack.id, pack.version, pack.role,
                                 pack.enabled ? "on" : "off", pack.summary));
    }
    return fmt::format(R"({{"id": {}, "version": {}, "role": "{}", "path": {}, "enabled": {}}})",
                       json_string(pack.id), json_string(pack.version), pack.role,
                       json_string(pack.path), pack.enabled);
  }

  // Those that are loaded, in order, and then the others.
  Words found_packs(bool json) const {
    const auto found = Outline(*this).packs();
    Words items;
    for (const spn_pack& loaded : packs()) {
      for (const spn_found_pack& pack : found) {
        if (pack.enabled && std::string_view(pack.id) == loaded.id)
          items.push_back(describe(pack, json));
      }
    }
    for (const spn_found_pack& pack : found) {
      if (!pack.enabled) items.push_back(describe(pack, json));
    }
    return items;
  }

  Words handlers(std::string_view event, bool json) const {
    const Outline outline(*this);
    Words events;
    for (const Declaration& known : by_name(outline.all(SPN_DECLARED_EVENT)))
      events.emplace_back(known.name);
    if (std::find(events.begin(), events.end(), event) == events.end()) {
      throw Failure(fmt::format(R"(there is no event "{}"; there are {})", event, join(events)));
    }
    Words items;
    for (const Declaration& handler : outline.all(SPN_DECLARED_HANDLER)) {
      if (handler.of != event) continue;
      items.push_back(json ? fmt::format(R"({{"priority": {}, "plugin": "{}", "handler": {}}})",
                                         handler.number, handler.pack, json_string(handler.name))
                           : fmt::format("{:<5} {:<14} {}", handler.number, handler.pack,
                                         escaped(handler.name)));
    }
    return items;
  }
};

}  // namespace spn::outline

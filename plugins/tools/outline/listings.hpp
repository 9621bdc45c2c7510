// The subcommands `plugins` and `content`.
#pragma once

#include <spinneret/lines.hpp>

#include "api_json.hpp"
#include "api_reference.hpp"
#include "json_schema.hpp"
#include "lua_annotations.hpp"
#include "merged.hpp"
#include "reference.hpp"

namespace spn::outline {

struct PluginsOptions {
  bool json = false;
  Text order{};

  static void describe(Fields<PluginsOptions>& field) {
    field(&PluginsOptions::json, "json", "Print JSON");
    field(&PluginsOptions::order, "order",
          "List an event's handlers, or a service's replacers, in the order they run");
  }
};

struct ContentOptions {
  bool json = false;
  bool api = false;
  bool reference = false;
  bool schema = false;
  bool lua = false;
  Row row = no_row;

  static void describe(Fields<ContentOptions>& field) {
    field(&ContentOptions::row, "row", "Show this row as merged, and which pack set each field")
        .positional();
    field(&ContentOptions::schema, "schema", "Print a JSON Schema of content files, for editors");
    field(&ContentOptions::lua, "lua", "Print annotations for the Lua language server");
    field(&ContentOptions::api, "api", "Print every service, event and family, as JSON");
    field(&ContentOptions::json, "json", "Print JSON");
    field(&ContentOptions::reference, "reference",
          "Describe every key, case, event and service in Markdown");
  }
};

class Listings : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&Listings::plugins>("plugins", "List the packs, in load order");
    declare.subcommand<&Listings::content>("content", "List the rows of every table");
  }

 private:
  int32_t plugins(const PluginsOptions& options) const {
    if (declared(Outline(*this), SPN_DECLARED_SERVICE, text(options.order)).name != nullptr) {
      list_offers(text(options.order), options.json);
    } else if (options.order.size > 0) {
      list_handlers(text(options.order), options.json);
    } else {
      list_packs(options.json);
    }
    return 0;
  }

  int32_t content(const ContentOptions& options) const {
    const std::array asked{options.row != no_row, options.schema, options.reference, options.api,
                           options.lua};
    if (std::ranges::count(asked, true) > 1)
      throw Failure("give one of a row, --schema, --lua, --reference and --api");
    if (options.reference && options.json) throw Failure("the reference is Markdown, not JSON");
    if (options.schema) {
      say(spelt(JsonSchema(*this).document()));
    } else if (options.reference) {
      say(reference(Outline(*this)) + ApiReference(*this).page());
    } else if (options.lua) {
      say(LuaAnnotations(*this).page());
    } else if (options.api) {
      say(spelt(ApiJson(*this).document()));
    } else if (options.row) {
      const MergedRow merged(*this, options.row);
      say(options.json ? spelt(merged.as_json()) : merged.as_text());
    } else {
      list_rows(options.json);
    }
    return 0;
  }

  void list_rows(bool as_json) const {
    Json json = Json::object();
    Words lines;
    for (const Declaration& table : by_name(Outline(*this).all(SPN_DECLARED_TABLE))) {
      Words ids;
      for (const Row row : rows(table.name)) ids.emplace_back(id_of(row));
      json[table.name] = ids;
      lines.push_back(fmt::format("{} ({}): {}", table.name, ids.size(), join(ids)));
    }
    say(as_json ? spelt(json) : join(lines, "\n"));
  }

  void list_packs(bool as_json) const {
    Json json = Json::array();
    Words lines;
    for (const spn_found_pack& pack : found_packs()) {
      json += Json{{"id", pack.id},
                   {"version", pack.version},
                   {"role", pack.role},
                   {"path", pack.path},
                   {"enabled", pack.enabled}};
      lines.push_back(
          escape::backslashed(fmt::format("{:<14} {:<7} {:<9} {:<4} {}", pack.id, pack.version,
                                          pack.role, pack.enabled ? "on" : "off", pack.summary)));
    }
    say(as_json ? spelt(json) : join(lines, "\n"));
  }

  // Those that are loaded, in order, and then the others.
  std::vector<spn_found_pack> found_packs() const {
    const auto found = Outline(*this).packs();
    std::vector<spn_found_pack> ordered;
    for (const spn_pack& loaded : packs()) {
      for (const spn_found_pack& pack : found) {
        if (pack.enabled && std::string_view(pack.id) == loaded.id) ordered.push_back(pack);
      }
    }
    for (const spn_found_pack& pack : found) {
      if (!pack.enabled) ordered.push_back(pack);
    }
    return ordered;
  }

  // In the order that a call reaches them.
  void list_offers(std::string_view service, bool as_json) const {
    std::vector<Declaration> offers = Outline(*this).all(SPN_DECLARED_SERVICE);
    std::erase_if(offers, [&](const Declaration& offer) { return offer.name != service; });
    std::ranges::stable_sort(offers, {}, &Declaration::number);
    std::ranges::reverse(offers);
    Json json = Json::array();
    Words lines;
    for (const Declaration& offer : offers) {
      const char* how =
          std::array{"provides", "replaces", "stands by"}.at(static_cast<size_t>(offer.number));
      json += Json{{"plugin", offer.pack}, {"how", how}};
      lines.push_back(fmt::format("{:<14} {}", offer.pack, how));
    }
    say(as_json ? spelt(json) : join(lines, "\n"));
  }

  void list_handlers(std::string_view event, bool as_json) const {
    const Outline outline(*this);
    if (declared(outline, SPN_DECLARED_EVENT, event).name == nullptr) {
      Words events;
      for (const Declaration& known : by_name(outline.all(SPN_DECLARED_EVENT)))
        events.emplace_back(known.name);
      Words services;
      for (const spn_contract& known : Contracts(*this).all(SPN_CONTRACT_SERVICE))
        services.emplace_back(known.name);
      throw Failure(fmt::format(R"(there is no event "{}"; there are {}; and the services {})",
                                event, join(events), join(services)));
    }
    Json json = Json::array();
    Words lines;
    for (const Declaration& handler : outline.all(SPN_DECLARED_HANDLER)) {
      if (handler.of != event) continue;
      json +=
          Json{{"priority", handler.number}, {"plugin", handler.pack}, {"handler", handler.name}};
      lines.push_back(fmt::format("{:<5} {:<14} {}", handler.number, handler.pack,
                                  escape::backslashed(handler.name)));
    }
    say(as_json ? spelt(json) : join(lines, "\n"));
  }
};

}  // namespace spn::outline

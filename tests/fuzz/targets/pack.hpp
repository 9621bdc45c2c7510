#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/items.hpp>
#include <spinneret/turns.hpp>

#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is a pack's content. Under "_manifest" and "_settings", which are notes to the game, it
// may hold the pack's pack.json and the user's pack-settings.json. A pack that loads is played.
class PackTarget : public Target {
 public:
  PackTarget() {
    Json starter = parsed(test::read_file(SPINNERET_SOURCE_DIR "/sdk/templates/data/content.json"));
    starter["_manifest"] =
        parsed(R"({"version": "1.0.0", "summary": "A", "needs": ["combat", "turns"],
        "optional": ["wands"], "settings": {"speed": "stats.turns:speed.base"}})");
    starter["_settings"] = parsed(R"({"fuzzed": {"speed": 110}})");
    seeds_.push_back(starter);
    const std::filesystem::path data = SPINNERET_SOURCE_DIR "/data";
    for (const std::string& file : json_files_in(data)) {
      const std::string pack = relative(std::filesystem::path(file), data).begin()->stem();
      if (pack != "demos") add_patches(pack, parsed(test::read_file(file)));
    }
  }

  std::optional<std::string> seed(size_t index) override {
    return index < seeds_.size() ? std::optional(written(seeds_[index])) : std::nullopt;
  }

  void run(std::string_view input) override {
    const Json json = parsed(input);
    const auto note = [&](const char* key, const char* otherwise) {
      return json.contains(key) ? written(json[key]) : otherwise;
    };
    home.write("fuzzed/content.json", input);
    home.write("fuzzed/pack.json", note("_manifest", R"({"version": "1.0.0"})"));
    host::Catalogue loaded({.installation = SPINNERET_BUILD_DIR,
                            .plugin_dirs = {FUZZ_PLUGIN_DIR, home.path() + "/fuzzed"},
                            .settings = home.write("settings.json", note("_settings", "{}"))});
    play({loaded.host(), loaded.tool_context()}, json, hash_of(input));
  }

  std::string mutated(std::string_view input, Random& random) override {
    return mutated_json(input, words, random);
  }

 private:
  // The game's own rows, a dozen of a table at a time, as patches that change nothing yet.
  void add_patches(const std::string& pack, const Json& file) {
    constexpr size_t most_rows = 12;
    Json seed{{"_manifest", {{"version", "1.0.0"}, {"needs", {pack}}}}};
    for (const auto& [table, rows] : file.items()) {
      if (!rows.is_object() || table.starts_with('_') || table == "messages") continue;
      for (const auto& [id, row] : rows.items()) {
        if (!row.is_object() || seed[table].size() == most_rows) continue;
        const std::string owner = id.find(':') == std::string::npos ? pack + ":" : "";
        Json& patch = seed[table][owner + id] = row;
        patch.erase("like");
      }
    }
    if (seed.size() > 1) seeds_.push_back(seed);
  }

  static std::vector<Row> rows_named(const Context& content, const Json& pack, const char* table) {
    std::vector<Row> named;
    if (!pack.contains(table)) return named;
    for (const auto& [id, keys] : pack[table].items()) {
      if (const Row row = content.row(table, id.c_str(), optional)) named.push_back(row);
    }
    return named;
  }

  // At one of its stages, among its monsters and objects, with its items.
  static void play(const Context& content, const Json& pack, size_t hash) {
    const World world(content, hash % 1000);
    const Seat seat(content);
    seat.sit(world);
    std::vector<Row> stages = rows_named(content, pack, "stages");
    if (stages.empty()) stages = copy_of(content.rows("stages"));
    seat.link<Runs>().begin({.name = "Ann", .start = stages.at(hash % stages.size())});

    const Rules rules(world.inspect());
    const Turns turns(rules);
    const Grid grid(rules);
    const Entity hero = turns.hero_at_seat(0);
    const Position here = Components<Position>(rules)[hero];
    for (const char* table : {"monsters", "objects"}) {
      for (const Row kind : rows_named(content, pack, table)) {
        const Point room = grid.nearest_room(here.map, here.at, SPN_TILE_OCCUPIED);
        grid.move({.entity = rules.spawn(kind, 1), .map = here.map, .to = room});
      }
    }
    for (const Row kind : rows_named(content, pack, "items")) Items(rules).issue(hero, kind, 1, 0);
    turns.settle();

    let_a_person_play(seat);
    let_a_bot_play(seat, SPN_BOT_RANDOM, 60);
    let_a_bot_play(seat, SPN_BOT_EXPLORER, 60);
    world.snapshot();
    world.check();
  }

  std::vector<Json> seeds_;
};

}  // namespace spn::fuzz

// Prints a stage's whole map, for whoever is writing its generator.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/lines.hpp>
#include <spinneret/look.hpp>
#include <spinneret/playtest.hpp>

namespace spn::atlas {

struct Options {
  Row stage = no_row;
  int64_t seed = 1;
  bool plain = false;
  bool coloured = false;
  bool heights = false;
  bool sites = false;

  static void describe(Fields<Options>& field) {
    field(&Options::stage, "stage", "The stage to make").of("stages").positional().required();
    field(&Options::seed, "seed", "Of the run").range(0, INT64_MAX);
    field(&Options::plain, "plain", "ASCII, without colour");
    field(&Options::coloured, "coloured", "In colour, even into a pipe or a file");
    field(&Options::heights, "heights", "Heights, from 0 to v, in place of terrain");
    field(&Options::sites, "sites", "List its sites too");
  }
};

bool is_coloured(const Options& options) {
  const char* no_colour = std::getenv("NO_COLOR");
  const bool welcome = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
  return !options.plain && (options.coloured || welcome);
}

class MapPrinter : public Rules {
 public:
  MapPrinter(const Context& world, const Options& options) : Rules(world), options_(options) {}

  std::string write() const {
    const Entity entity = Journey(*this).map_of(options_.stage);
    const Map& map = maps_[entity];
    std::vector<Row> shown = copy_of(map.terrain);
    for (const spn_entity_list& layer : {map.things, map.creatures}) {
      for (const Entity one : layer) shown[index_of(map, positions_[one].at)] = kind_of(one);
    }
    std::string page;
    for (size_t index = 0; index < shown.size(); ++index) {
      page += options_.heights ? height(map, index) : glyph(shown[index]);
      if (point_of(map, index).x == map.width - 1) page += coloured_ ? "\x1b[0m\n" : "\n";
    }
    return options_.sites ? page + list_sites(entity) : page;
  }

 private:
  static std::string height(const Map& map, size_t index) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    const size_t level = map.heights.size > 0 ? map.heights.data[index] : 0;
    return {digits[std::min(level, digits.size() - 1)]};
  }

  std::string glyph(Row kind) const {
    const Look* look = looks_.find(kind);
    if (look == nullptr || look->glyph.size == 0) return "?";
    std::string_view own = text(options_.plain && look->ascii.size > 0 ? look->ascii : look->glyph);
    const char32_t code = utf8::take(own);
    std::string shown;
    utf8::append(shown, utf8::printable(code) ? code : U'?');
    if (!coloured_) return shown;
    return "\x1b[38;5;" + std::to_string(look->colour) + ";48;5;" +
           std::to_string(look->background) + "m" + shown;
  }

  std::string list_sites(Entity map) const {
    std::string lines;
    for (const Entity entity : places_[map].sites) {
      const Site& site = sites_[entity];
      lines += std::string(id_of(kind_of(entity))) + " at " + std::to_string(site.at.x) + "," +
               std::to_string(site.at.y) + " radius " + std::to_string(site.radius) + " tiles " +
               std::to_string(site.tiles.size) + "\n";
    }
    return lines;
  }

  const Options& options_;
  bool coloured_ = is_coloured(options_);
  Facet<Look> looks_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
};

class AtlasCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&AtlasCommand::print>("atlas", "Print the whole of a stage's map");
  }

  explicit AtlasCommand(const Context& context) : Tool(context) {}

 private:
  int32_t print(const Options& options) const {
    const Playtest game(*this, World(*this, static_cast<uint64_t>(options.seed)));
    game.run([&] { game.seat().link<Runs>().begin({.name = "Surveyor", .start = options.stage}); });
    write_output(MapPrinter(game.world().inspect(), options).write());
    return 0;
  }
};

}  // namespace spn::atlas

SPN_EXPORT = spn::plugin<spn::atlas::AtlasCommand>({.id = "atlas",
                                                    .version = "1.0.0",
                                                    .summary = "Prints whole maps",
                                                    .role = SPN_ROLE_TOOL,
                                                    .needs = "runs, journey"});

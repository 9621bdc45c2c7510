// Reads the drawings of prefabs.
#pragma once

#include <algorithm>
#include <spinneret/prefabs.hpp>
#include <spinneret/rules.hpp>
#include <spinneret/tiles.hpp>

namespace spn::dungeon {

struct Meaning {
  Row terrain = no_row;
  Row site = no_row;

  static void describe(Fields<Meaning>& field) {
    field(&Meaning::terrain, "terrain", "In place of the floor").of("terrain");
    field(&Meaning::site, "site", "Marked on the tile").of("sites");
  }
};

struct Symbol {
  Text symbol;
  Meaning meaning;

  static void describe(Fields<Symbol>& field) {
    field(&Symbol::symbol, "symbol");
    field(&Symbol::meaning, "meaning");
  }
};

struct Prefab {
  List<Text> drawing;
  List<Symbol> legend;

  static constexpr auto type_name = "prefab";
  static void describe(Fields<Prefab>& field) {
    field(&Prefab::drawing, "drawing",
          "Lines of # wall, . floor, + door, > exit and the legend's symbols")
        .required();
    field(&Prefab::legend, "legend", "What each other ASCII character stands for").keyed();
  }
};

class PrefabReader : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("prefabs", "Vaults and landmarks, drawn in ASCII");
    declare.facet<Prefab>("prefabs", SPN_ALWAYS);
    declare.service(spn_prefabs{.stencil = slot<&PrefabReader::stencil>});
  }

  // A slip in a drawing is reported now, not when a run first meets it.
  explicit PrefabReader(const Context& context) : Rules(context) {
    for (const Row prefab : rows("prefabs")) check(prefab);
  }

  Stencil stencil(Row row) {
    const Prefab& prefab = prefabs_[row];
    Stencil stencil{.height = static_cast<int32_t>(prefab.drawing.size)};
    for (const Text line : prefab.drawing) {
      stencil.width = std::max(stencil.width, static_cast<int32_t>(line.size));
    }
    tiles_.assign(tile_count(stencil), {});
    const int32_t mirrors = dice_.below(4);
    for (Point at{}; at.y < stencil.height; ++at.y) {
      at.x = 0;
      for (const char symbol : text(prefab.drawing.data[at.y])) {
        const Point to{mirrors & 1 ? stencil.width - 1 - at.x : at.x,
                       mirrors & 2 ? stencil.height - 1 - at.y : at.y};
        tiles_[index_of(stencil, to)] = read(prefab, symbol);
        ++at.x;
      }
    }
    stencil.tiles = tiles_.data();
    return stencil;
  }

 private:
  // In the order of spn_stroke.
  static constexpr std::string_view strokes = " #+>.";

  static StencilTile read(const Prefab& prefab, char symbol) {
    for (const auto& [known, meaning] : prefab.legend) {
      if (known.data[0] == symbol) return {SPN_STROKE_GROUND, meaning.terrain, meaning.site};
    }
    return {static_cast<spn_stroke>(strokes.find(symbol))};
  }

  void check(Row row) const {
    const Prefab& prefab = prefabs_[row];
    std::array<bool, 256> known{};
    for (const char stroke : strokes) known[static_cast<uint8_t>(stroke)] = true;
    for (const Symbol& entry : prefab.legend) {
      if (entry.symbol.size != 1 || known[static_cast<uint8_t>(entry.symbol.data[0])]) {
        reject(row, "its legend's key \"" + std::string(text(entry.symbol)) +
                        "\" must be one ASCII character, other than a space and #+>.");
      }
      known[static_cast<uint8_t>(entry.symbol.data[0])] = true;
    }
    if (prefab.drawing.size == 0) reject(row, "its drawing is empty");
    for (uint32_t line = 0; line < prefab.drawing.size; ++line) {
      const std::string_view symbols = text(prefab.drawing.data[line]);
      const auto* stray = std::find_if(symbols.begin(), symbols.end(), [&](char symbol) {
        return !known[static_cast<uint8_t>(symbol)];
      });
      if (stray == symbols.end()) continue;
      reject(row, "the symbol at line " + std::to_string(line + 1) + ", column " +
                      std::to_string(stray - symbols.begin() + 1) + " is not in its legend");
    }
  }

  [[noreturn]] void reject(Row prefab, const std::string& fault) const {
    throw Failure("prefab " + std::string(id_of(prefab)) + ": " + fault);
  }

  Facet<Prefab> prefabs_{*this};
  Dice dice_{*this, "mirrors"};
  std::vector<StencilTile> tiles_;
};

}  // namespace spn::dungeon

// What in the loaded content would be hard to read on a map.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <spinneret/brightness.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/overlay.hpp>

#include "row_keys.hpp"
#include "terrain_kind.hpp"

namespace spn::painting {

struct Illegible {
  Row row, other;  // Either could be changed to mend it. `other` may be no row.
  std::string why;
};

class Legibility {
 public:
  explicit Legibility(const Context& tool) : tool_(tool), outline_(tool) {}

  std::vector<Illegible> faults() {
    faults_.clear();
    judge_glyphs();
    for (const Row monster : tool_.rows("monsters")) judge_creature(monster);
    for (const Row terrain : tool_.rows("terrain")) judge_tile(terrain);
    for (const Row stage : tool_.rows("stages")) judge_camouflage(stage);
    return faults_;
  }

 private:
  struct Use {
    Row row;
    std::string meaning;
  };

  // ASCII has too few characters for every meaning, so a twin only has to tell these apart.
  static constexpr std::array<std::pair<const char*, const char*>, 10> broad_meanings{
      {{"monsters", "a creature"},
       {"classes", "a hero"},
       {"items", "an item"},
       {"disguises", "an item"},
       {"objects", "a trap or an object"},
       {"telegraphs", "a warning"},
       {"signs", "a warning"},
       {"fields", "a warning"},
       {"terrain", "terrain"},
       {"motes", "terrain"}}};

  void judge_glyphs() {
    std::map<char32_t, Use> glyphs;
    std::map<char32_t, Use> twins;
    for (const auto& [table, broadly] : broad_meanings) {
      for (const Row row : tool_.rows(table)) {
        const Cell shape = shape_of(row);
        if (shape.glyph == ' ') continue;
        const bool is_new = claim(glyphs, "", shape.glyph, {row, meaning_of(row, broadly)});
        if (is_new) claim(twins, "in ASCII, ", shape.ascii, {row, broadly});
      }
    }
  }

  // False if it already means something else.
  bool claim(std::map<char32_t, Use>& uses, const char* when, char32_t glyph, const Use& use) {
    const Use& first = uses.try_emplace(glyph, use).first->second;
    if (first.meaning == use.meaning) return true;
    std::string written;
    utf8::append(written, glyph);
    report(use.row, first.row, "{}{} has two meanings: {} for {}, and {} for {}", when,
           utf8::harmless(written), first.meaning, tool_.id_of(first.row), use.meaning,
           tool_.id_of(use.row));
    return false;
  }

  // Of a mote, what it leaves on the ground.
  Cell shape_of(Row row) const {
    if (tool_.table_of(row) != "motes") return cell_of(look(row).glyph, look(row).ascii, SPN_GREY);
    const auto last = [&](const char* key) {
      char32_t glyph = 0;
      for (std::string_view rest = find(row, key)->bytes(); !rest.empty();)
        glyph = utf8::take(rest);
      return glyph;
    };
    if (number(find(row, "stays")) == 0 || last("glyphs") == 0) return {' '};
    return {last("glyphs"),
            static_cast<uint8_t>(last("ascii") != 0 ? last("ascii") : last("glyphs"))};
  }

  std::string meaning_of(Row row, const char* broadly) const {
    if (const auto category = find(row, "category")) return category->spelling(tool_);
    if (tool_.table_of(row) == "motes") return "harmless smoke";
    if (tool_.table_of(row) != "terrain") return broadly;
    const uint32_t flags = flags_of(row);
    const bool is_solid = flags & SPN_TILE_SOLID;
    if (is_danger(look(row), flags)) return is_solid ? "something deadly" : "harmful ground";
    if (flags & SPN_TILE_OPAQUE) return is_solid ? "a wall" : "cover to walk through";
    if (is_solid)
      return flags & SPN_TILE_BARRIER ? "a block to see past" : "a block to shoot across";
    return is_plain_ground(look(row), flags) ? "plain ground" : "a place to go to";
  }

  void judge_creature(Row monster) {
    const Colour own = look(monster).colour;
    if (look(monster).background == SPN_BLACK && (own == SPN_DARK_GREY || own == SPN_BLACK))
      report(monster, {}, "{} is as dark as what is only remembered, so it is shown grey",
             tool_.id_of(monster));
    const std::optional<Rgb> exact = exact_colour(paints_.find(monster), own);
    if (exact && luminance(*exact) < brightness::creature.least) {
      report(monster, {},
             "{} would have a contrast under 4.5 with its tile, so it is shown as #{:06x}",
             tool_.id_of(monster), hex_of(brightness::creature.fit(*exact)));
    }
  }

  void judge_tile(Row terrain) {
    const Paint* paint = paints_.find(terrain);
    if (!is_plain_ground(look(terrain), flags_of(terrain)) ||
        !exact_colour(paint, look(terrain).colour))
      return;
    const std::optional<Rgb> tile = exact_colour(paint, SPN_BLACK);
    if (tile && luminance(*tile) > brightness::tile.most) {
      report(terrain, {},
             "the tile of {} would outshine what lies on it, so it is shown as #{:06x}",
             tool_.id_of(terrain), hex_of(brightness::tile.fit(*tile)));
    }
  }

  // Against the ground that most of the stage is made of.
  void judge_camouflage(Row stage) {
    const std::optional<Value> generator = parameters_of(find(stage, "generator"));
    if (!generator) return;
    std::optional<Value> chief = value_in(*generator, "ground");
    if (!chief) chief = value_in(*generator, "floor");
    if (!chief || chief->field().kind != SPN_FIELD_ROW || !chief->as<Row>()) return;
    const Row ground = chief->as<Row>();
    for (const Row monster : tool_.rows("monsters")) {
      if (is_lost_among(figure_colour(look(monster).colour), ground_colour(look(ground).colour)) &&
          look(monster).background == SPN_BLACK && is_found_on(monster, stage)) {
        report(monster, stage, "in sixteen colours, {} has the hue of {}, the ground of {}",
               tool_.id_of(monster), tool_.id_of(ground), tool_.id_of(stage));
      }
    }
  }

  bool is_found_on(Row monster, Row stage) const {
    const std::optional<Value> own = find(stage, "habitats");
    const int64_t depth = number(find(stage, "depth"));
    if (!own || number(find(monster, "found.weight")) == 0) return false;
    if (depth < number(find(monster, "found.from")) || depth > number(find(monster, "found.to")))
      return false;
    const std::optional<Value> habitats = find(monster, "found.habitats");
    const auto wanted = habitats ? habitats->as<spn_row_list>() : spn_row_list{};
    return wanted.size == 0 || std::any_of(begin(wanted), end(wanted), [&](Row habitat) {
             return holds(own->as<spn_row_list>(), habitat);
           });
  }

  std::optional<Value> find(Row row, std::string_view path) const {
    return value_in(outline_, row, path);
  }

  std::optional<Value> parameters_of(const std::optional<Value>& chosen) const {
    if (!chosen || chosen->as<Variant>().parameters == nullptr) return std::nullopt;
    const auto variant = chosen->as<Variant>();
    return Value(*outline_.cases(chosen->field().of).at(variant.which).type, variant.parameters);
  }

  static int64_t number(const std::optional<Value>& value) { return value ? value->integer() : 0; }

  const Look& look(Row row) const {
    static constexpr Look none{.colour = SPN_GREY};
    return looks_.find(row) != nullptr ? looks_[row] : none;
  }
  uint32_t flags_of(Row terrain) const {
    return terrains_.find(terrain) != nullptr ? terrains_[terrain].flags : 0;
  }

  template <class... Parts>
  void report(Row row, Row other, fmt::format_string<Parts...> form, Parts&&... parts) {
    faults_.push_back({row, other, fmt::format(form, std::forward<Parts>(parts)...)});
  }

  Context tool_;
  Outline outline_;
  Facet<Look> looks_{tool_};
  Facet<Paint> paints_{tool_};
  Facet<Terrain> terrains_{tool_};
  std::vector<Illegible> faults_;
};

}  // namespace spn::painting

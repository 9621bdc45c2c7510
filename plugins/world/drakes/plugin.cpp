// A drake's dive is a hazard in data/mechanics.json. This shows its shadow sweeping in.
#include <spinneret/grid.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::drakes {

struct Shadow {
  Row look = no_row;
  int32_t metres_a_turn = 10;

  static void describe(Fields<Shadow>& field) {
    field(&Shadow::look, "look", "Of each of its three tiles").of("telegraphs").required();
    field(&Shadow::metres_a_turn, "metres_a_turn", "How fast it closes in").range(1, 100);
  }
};

struct Overflown {
  Shadow shadow;

  static constexpr auto type_name = "overflown";
  static void describe(Fields<Overflown>& field) {
    field(&Overflown::shadow, "shadow", "Something that flies in as it counts down");
  }
};

class Shadows : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Overflown>("telegraphs"); }

  explicit Shadows(const Context& context) : Rules(context) {
    // Early, so that a warning is drawn over a shadow and never under it.
    on_while<&Shadows::show>(telegraphs_, "show the drakes' shadows", SPN_PRIORITY_AMEND);
  }

 private:
  void show(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_THINGS)) return;
    for (const Entity entity : telegraphs_) {
      const Overflown* overflown = overflown_.find(kind_of(entity));
      const Position* eye = overflown != nullptr ? positions_.find(looking.hero) : nullptr;
      if (eye != nullptr && eye->map == telegraphs_[entity].map)
        cast(overflown->shadow, telegraphs_[entity], *looking.view);
    }
  }

  // A body, and two wings swept back from it.
  void cast(const Shadow& shadow, const Telegraph& dive, const View& view) const {
    const auto bearing = index_of(view, dive.at);
    const auto toward = [&](size_t turn) { return directions[(bearing + turn) % 8]; };
    const Point body = dive.at + toward(0) * (dive.turns * mechanics_.tiles(shadow.metres_a_turn));
    for (const Point at : {body, body + toward(1), body + toward(7)}) {
      if (sees(view, at)) views_.show_mark({.at = at, .look = shadow.look});
    }
  }

  Components<Position> positions_{*this};
  Components<Telegraph> telegraphs_{*this};
  Facet<Overflown> overflown_{*this};
  Mechanics mechanics_{*this};
  Views views_{*this};
};

SPN_EXPORT = plugin<Shadows>({.id = "drakes",
                              .version = "1.0.0",
                              .summary = "Drakes that dive out of the smoke",
                              .needs = "mechanics"});

}  // namespace spn::drakes

// Lets an object publish a goal or a telegraph: a mechanic that the bot has never heard of.
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::omens {

struct Omen {
  int32_t urgency = -1;
  bool placeless = false;
  int32_t blast = -1;

  static constexpr auto type_name = "omen";
  static void describe(Fields<Omen>& field) {
    field(&Omen::urgency, "urgency", "Of the goal at its place");
    field(&Omen::placeless, "placeless", "The goal does not say where");
    field(&Omen::blast, "blast", "The radius of the dangerous marks round it");
  }
};

class Omens : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Omen>("objects"); }

  explicit Omens(const Context& context) : Rules(context) { on<&Omens::show>("show omens"); }

 private:
  void show(const OnView& viewing) const {
    const Position* place = positions_.find(viewing.hero);
    if (place == nullptr) return;
    for (const Entity thing : maps_[place->map].things) {
      if (const Omen* omen = omens_.find(kind_of(thing))) publish(*omen, positions_[thing].at);
    }
  }

  void publish(const Omen& omen, Point at) const {
    if (omen.urgency >= 0)
      views_.show_goal({.at = omen.placeless ? nowhere : at, .urgency = omen.urgency});
    for (int32_t y = -omen.blast; y <= omen.blast; ++y) {
      for (int32_t x = -omen.blast; x <= omen.blast; ++x)
        views_.show_mark({.at = at + Point{x, y}, .dangerous = true});
    }
  }

  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Omen> omens_{*this};
  Views views_{*this};
};

SPN_EXPORT = plugin<Omens>({.id = "omens", .version = "1.0.0", .needs = "view, effects"});

}  // namespace spn::omens
